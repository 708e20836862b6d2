// Also stops at the screen's edge, on a wider canvas.

fn set_pixel(canvas: &mut Canvas, x: i32, y: i32, colour: u32) {
    if (0..canvas.width.min(360)).contains(&x) && (0..canvas.height).contains(&y) {
        canvas.row_mut(y)[x as usize] = colour;
    }
}
