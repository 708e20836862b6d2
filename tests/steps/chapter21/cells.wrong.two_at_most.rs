// Takes every box to be smaller than a cell.

pub fn cells_of(rect: Rect, cell_size: f32) -> Cells {
    let cell = |pixels: f32| (pixels / cell_size).floor() as i32;
    Cells {
        left: cell(rect.x),
        top: cell(rect.y),
        right: cell(rect.right()).min(cell(rect.x) + 1),
        bottom: cell(rect.bottom()).min(cell(rect.y) + 1),
    }
}
