// Compares a squared distance with a plain one.

fn circles_overlap(a: Circle, b: Circle) -> bool {
    distance_squared(a.centre, b.centre) < a.radius + b.radius
}
