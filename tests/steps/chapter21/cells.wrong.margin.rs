// Adds a little, to be safe from rounding.

pub fn cells_of(rect: Rect, cell_size: f32) -> Cells {
    let cell = |pixels: f32| ((pixels + 1.0 / 4096.0) / cell_size).floor() as i32;
    Cells {
        left: cell(rect.x),
        top: cell(rect.y),
        right: cell(rect.right()),
        bottom: cell(rect.bottom()),
    }
}
