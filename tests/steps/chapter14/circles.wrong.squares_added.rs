// Squares each radius, and not their sum.

// ANCHOR: mistake
fn circles_overlap(a: Circle, b: Circle) -> bool {
    distance_squared(a.centre, b.centre) < a.radius * a.radius + b.radius * b.radius
}
// ANCHOR_END: mistake
