// Takes a little off, to be sure that meeting is a miss.

fn circles_overlap(a: Circle, b: Circle) -> bool {
    let reach = a.radius + b.radius;
    distance_squared(a.centre, b.centre) < reach * reach - 0.001
}
