// Puts a low map at the top of the picture.

pub fn keep_in_map(top_left: Vec2, picture: Vec2, world: Vec2) -> Vec2 {
    let spare = world - picture;
    let x = if spare.x < 0.0 {
        spare.x / 2.0
    } else {
        top_left.x.clamp(0.0, spare.x)
    };
    let y = top_left.y.min(spare.y).max(0.0);
    Vec2::new(x, y)
}
