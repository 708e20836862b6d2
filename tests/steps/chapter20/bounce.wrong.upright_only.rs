// Knows only floors and walls.

pub fn bounce(velocity: Vec2, normal: Vec2) -> Vec2 {
    if dot(velocity, normal) >= 0.0 {
        velocity
    } else if normal.x.abs() > normal.y.abs() {
        Vec2::new(-velocity.x, velocity.y)
    } else {
        Vec2::new(velocity.x, -velocity.y)
    }
}
