// Takes a little off, to be sure that meeting is a miss.

fn circle_hits_rect(circle: Circle, rect: Rect) -> bool {
    let nearest = nearest_point(rect, circle.centre);
    distance_squared(nearest, circle.centre) + 0.001 < circle.radius * circle.radius
}
