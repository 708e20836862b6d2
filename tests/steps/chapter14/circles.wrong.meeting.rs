// Counts circles that meet at one point.

fn circles_overlap(a: Circle, b: Circle) -> bool {
    distance_squared(a.centre, b.centre) <= (a.radius + b.radius).powi(2)
}
