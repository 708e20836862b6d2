// Leaves out the cell that a right or bottom edge only just reaches.

pub fn cells_of(rect: Rect, cell_size: f32) -> Cells {
    let cell = |pixels: f32| (pixels / cell_size).floor() as i32;
    let last = |pixels: f32| (pixels / cell_size).ceil() as i32 - 1;
    Cells {
        left: cell(rect.x),
        top: cell(rect.y),
        right: last(rect.right()),
        bottom: last(rect.bottom()),
    }
}
