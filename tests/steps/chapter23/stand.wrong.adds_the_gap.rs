// Adds the gap to the old place, which rounds.

pub fn move_y(rect: &mut Rect, by: f32, terrain: &Terrain) -> bool {
    let start = *rect;
    let mut stopped = false;
    rect.y += by;
    for tile in terrain.tiles_along(start, Vec2::new(0.0, by)) {
        let block = tile.rect;
        if !spans_overlap(start.x, start.right(), block.x, block.right()) {
            continue;
        }
        if start.bottom() <= block.y && rect.bottom() > block.y {
            rect.y = start.y + (block.y - start.bottom());
            stopped = true;
        } else if !tile.one_way && start.y >= block.bottom() && rect.y < block.bottom() {
            rect.y = block.bottom();
            stopped = true;
        }
    }
    stopped
}
