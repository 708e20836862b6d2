// Loses the half pixel of an odd width.

pub fn keep_in_map(top_left: Vec2, picture: Vec2, world: Vec2) -> Vec2 {
    let spare = world - picture;
    let x = if spare.x < 0.0 {
        (spare.x as i32 / 2) as f32
    } else {
        top_left.x.clamp(0.0, spare.x)
    };
    let y = top_left.y.max(0.0).min(spare.y);
    Vec2::new(x, y)
}
