// Says that a box which only arrives at the floor was stopped.

pub fn move_y(rect: &mut Rect, by: f32, terrain: &Terrain) -> bool {
    let start = *rect;
    let mut stopped = false;
    rect.y += by;
    for tile in terrain.tiles_along(start, Vec2::new(0.0, by)) {
        let block = tile.rect;
        if !spans_overlap(start.x, start.right(), block.x, block.right()) {
            continue;
        }
        if start.bottom() <= block.y && by > 0.0 && rect.bottom() >= block.y {
            rect.y = block.y - rect.height;
            stopped = true;
        } else if !tile.one_way && start.y >= block.bottom() && rect.y < block.bottom() {
            rect.y = block.bottom();
            stopped = true;
        }
    }
    stopped
}
