// Keeps the index in 16 bits, which a whole screen outgrows.

fn set_pixel(canvas: &mut Canvas, x: i32, y: i32, colour: u32) {
    if (0..canvas.width).contains(&x) && (0..canvas.height).contains(&y) {
        let index = (y * canvas.width + x) as u16;
        canvas.pixels[index as usize] = colour;
    }
}
