// Lets a very slow approach through.

pub fn bounce(velocity: Vec2, normal: Vec2) -> Vec2 {
    let out = dot(velocity, normal);
    if out < -1.0 / 4096.0 {
        velocity - normal * (2.0 * out)
    } else {
        velocity
    }
}
