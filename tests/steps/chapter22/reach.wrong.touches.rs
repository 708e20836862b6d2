// Uses the grid's rule, in which a shared edge counts.

pub fn reach(rect: Rect) -> Cells {
    chapter21::cells_of(rect, TILE)
}
