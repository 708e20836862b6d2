// Takes the colour 0 for "no colour".

fn set_pixel(canvas: &mut Canvas, x: i32, y: i32, colour: u32) {
    if colour != 0 && (0..canvas.width).contains(&x) && (0..canvas.height).contains(&y) {
        canvas.row_mut(y)[x as usize] = colour;
    }
}
