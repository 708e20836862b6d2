// Takes a row to be `height` pixels long.

fn set_pixel(canvas: &mut Canvas, x: i32, y: i32, colour: u32) {
    if x >= 0 && x < canvas.width && y >= 0 && y < canvas.height {
        canvas.pixels[(y * canvas.height + x) as usize] = colour;
    }
}
