// Cuts the size down to the screen's before it clips.

fn fill_rect(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32, colour: u32) {
    for row in y..y + height.min(640) {
        for column in x..x + width.min(360) {
            crate::set_pixel(canvas, column, row, colour);
        }
    }
}
