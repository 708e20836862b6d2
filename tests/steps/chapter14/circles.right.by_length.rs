// Goes by way of the length, and of the gap between the rims.

fn distance_squared(a: Vec2, b: Vec2) -> f32 {
    (a - b).length().powi(2)
}

fn circles_overlap(a: Circle, b: Circle) -> bool {
    f64::from(a.centre.x - b.centre.x).hypot(f64::from(a.centre.y - b.centre.y))
        - f64::from(a.radius)
        - f64::from(b.radius)
        < 0.0
}
