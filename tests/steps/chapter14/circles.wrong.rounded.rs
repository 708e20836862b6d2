// Rounds the squared distance.

fn distance_squared(a: Vec2, b: Vec2) -> f32 {
    let way = b - a;
    (way.x * way.x + way.y * way.y).round()
}
