// Tests the index and not the column, so a row runs on into the next.

// ANCHOR: mistake
fn set_pixel(canvas: &mut Canvas, x: i32, y: i32, colour: u32) {
    let index = (y * canvas.width + x) as usize;
    if index < canvas.pixels.len() {
        canvas.pixels[index] = colour;
    }
}
// ANCHOR_END: mistake
