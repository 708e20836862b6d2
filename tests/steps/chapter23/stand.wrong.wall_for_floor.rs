// Counts a tile that only touches the box on x, so a seam in a wall is a floor.

pub fn move_y(rect: &mut Rect, by: f32, terrain: &Terrain) -> bool {
    let start = *rect;
    let mut stopped = false;
    rect.y += by;
    for tile in terrain.tiles_along(start, Vec2::new(0.0, by)) {
        let block = tile.rect;
        // ANCHOR: mistake
        if start.right() < block.x || start.x > block.right() {
            continue;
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
