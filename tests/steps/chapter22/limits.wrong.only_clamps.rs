// Panics when the map is smaller than the picture.

pub fn keep_in_map(top_left: Vec2, picture: Vec2, world: Vec2) -> Vec2 {
    // ANCHOR: mistake
    let spare = world - picture;
    Vec2::new(
        top_left.x.clamp(0.0, spare.x),
        top_left.y.clamp(0.0, spare.y),
    )
    // ANCHOR_END: mistake
}
