// Asks of each of the canvas's pixels whether it is inside.

fn fill_rect(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32, colour: u32) {
    for (index, pixel) in canvas.pixels.iter_mut().enumerate() {
        let (column, row) = (index as i32 % canvas.width, index as i32 / canvas.width);
        if (x..x + width).contains(&column) && (y..y + height).contains(&row) {
            *pixel = colour;
        }
    }
}
