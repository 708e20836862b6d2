// Works out the index first, and lets the list refuse a row that it lacks.

fn set_pixel(canvas: &mut Canvas, x: i32, y: i32, colour: u32) {
    let index = usize::try_from(y * canvas.width + x).ok();
    let on_a_column = (x as u32) < canvas.width as u32;
    if let Some(pixel) = index.and_then(|index| canvas.pixels.get_mut(index))
        && on_a_column
    {
        *pixel = colour | 0xFF00_0000;
    }
}
