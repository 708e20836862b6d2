// Forgets the left and top edges.

fn set_pixel(canvas: &mut Canvas, x: i32, y: i32, colour: u32) {
    if x < canvas.width && y < canvas.height {
        canvas.pixels[(y * canvas.width + x) as usize] = colour;
    }
}
