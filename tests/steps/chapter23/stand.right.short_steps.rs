// Moves a few pixels at a time, and mends the first overlap.

pub fn move_y(rect: &mut Rect, by: f32, terrain: &Terrain) -> bool {
    let mut left = by;
    while left != 0.0 {
        let (step, feet) = (left.clamp(-3.0, 3.0), rect.bottom());
        left -= step;
        rect.y += step;
        for tile in terrain.tiles_along(*rect, Vec2::ZERO) {
            if chapter12::overlaps(*rect, tile.rect) && (!tile.one_way || feet <= tile.rect.y) {
                rect.y = if step > 0.0 {
                    tile.rect.y - rect.height
                } else {
                    tile.rect.bottom()
                };
                return true;
            }
        }
    }
    false
}
