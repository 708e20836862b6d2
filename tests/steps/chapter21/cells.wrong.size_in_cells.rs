// Rounds the corner and the size apart, and so loses a cell.

pub fn cells_of(rect: Rect, cell_size: f32) -> Cells {
    let cell = |pixels: f32| (pixels / cell_size).floor() as i32;
    Cells {
        left: cell(rect.x),
        top: cell(rect.y),
        right: cell(rect.x) + cell(rect.width),
        bottom: cell(rect.y) + cell(rect.height),
    }
}
