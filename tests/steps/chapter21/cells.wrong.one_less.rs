// Takes 1 from every negative cell, even for a coordinate on a border.

pub fn cells_of(rect: Rect, cell_size: f32) -> Cells {
    let cell = |pixels: f32| (pixels / cell_size) as i32 - i32::from(pixels < 0.0);
    Cells {
        left: cell(rect.x),
        top: cell(rect.y),
        right: cell(rect.right()),
        bottom: cell(rect.bottom()),
    }
}
