// Leaves the clipping to `set_pixel`.

fn fill_rect(canvas: &mut Canvas, x: i32, y: i32, width: i32, height: i32, colour: u32) {
    for down in 0..height {
        for across in 0..width {
            crate::set_pixel(canvas, x + across, y + down, colour);
        }
    }
}
