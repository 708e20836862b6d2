// Takes the colour 0 for "no colour".

fn fill_rect(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32, colour: u32) {
    if colour == 0 {
        return;
    }
    for row in y..y + height {
        for column in x..x + width {
            crate::set_pixel(canvas, column, row, colour);
        }
    }
}
