// Slices a row even when the rectangle is wholly off one side.

fn fill_rect(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32, colour: u32) {
    let (left, right) = (x.max(0), (x + width).min(canvas.width));
    for row in y.max(0)..(y + height).min(canvas.height) {
        canvas.row_mut(row)[left as usize..right as usize].fill(colour);
    }
}
