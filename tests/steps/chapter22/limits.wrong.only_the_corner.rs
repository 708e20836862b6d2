// Keeps the picture's corner in the map, and forgets the rest of it.

pub fn keep_in_map(top_left: Vec2, picture: Vec2, world: Vec2) -> Vec2 {
    Vec2::new(
        top_left.x.clamp(0.0, world.x),
        top_left.y.clamp(0.0, world.y),
    )
}
