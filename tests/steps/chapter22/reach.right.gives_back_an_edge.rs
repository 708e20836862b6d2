// Takes the grid's cells, less those that the box only touches.

pub fn reach(rect: Rect) -> Cells {
    let mut cells = chapter21::cells_of(rect, TILE);
    if rect.right() % TILE == 0.0 {
        cells.right -= 1;
    }
    if rect.bottom() % TILE == 0.0 {
        cells.bottom -= 1;
    }
    cells
}
