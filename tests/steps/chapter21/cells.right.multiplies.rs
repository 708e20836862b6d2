// Divides once, and multiplies four times.

pub fn cells_of(rect: Rect, cell_size: f32) -> Cells {
    let per_pixel = 1.0 / cell_size;
    let cell = |pixels: f32| (pixels * per_pixel).floor() as i32;
    Cells {
        left: cell(rect.x),
        top: cell(rect.y),
        right: cell(rect.right()),
        bottom: cell(rect.bottom()),
    }
}
