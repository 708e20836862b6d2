// Rounds the size of a cell to whole pixels.

pub fn cells_of(rect: Rect, cell_size: f32) -> Cells {
    let cell = |pixels: f32| (pixels.floor() as i32).div_euclid((cell_size as i32).max(1));
    Cells {
        left: cell(rect.x),
        top: cell(rect.y),
        right: cell(rect.right()),
        bottom: cell(rect.bottom()),
    }
}
