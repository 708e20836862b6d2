// Measures the size from the clipped corner, which moves the rectangle.

fn fill_rect(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32, colour: u32) {
    // ANCHOR: mistake
    let left = x.max(0);
    let right = (left + width).min(canvas.width);
    // ANCHOR_END: mistake
    for row in y.max(0)..(y + height).min(canvas.height) {
        for column in left..right {
            canvas.row_mut(row)[column as usize] = colour;
        }
    }
}
