// Takes any branch that a falling box is in for a floor.

pub fn move_y(rect: &mut Rect, by: f32, terrain: &Terrain) -> bool {
    let start = *rect;
    let mut stopped = false;
    rect.y += by;
    for tile in terrain.tiles_along(start, Vec2::new(0.0, by)) {
        let block = tile.rect;
        if !spans_overlap(start.x, start.right(), block.x, block.right()) {
            continue;
        }
        // ANCHOR: mistake
        let in_branch = tile.one_way && rect.y < block.bottom() && rect.bottom() > block.y;
        if in_branch && by > 0.0 {
            rect.y = block.y - rect.height;
            stopped = true;
        }
        // ANCHOR_END: mistake
        if start.bottom() <= block.y && rect.bottom() > block.y {
            rect.y = block.y - rect.height;
            stopped = true;
        } else if !tile.one_way && start.y >= block.bottom() && rect.y < block.bottom() {
            rect.y = block.bottom();
            stopped = true;
        }
    }
    stopped
}
