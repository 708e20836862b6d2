// Takes the root after all: more work, and the same answers.

fn distance_squared(a: Vec2, b: Vec2) -> f32 {
    (a.x - b.x).powi(2) + (a.y - b.y).powi(2)
}

fn circles_overlap(a: Circle, b: Circle) -> bool {
    a.radius + b.radius > distance_squared(b.centre, a.centre).sqrt()
}
