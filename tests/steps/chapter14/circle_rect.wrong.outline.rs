// Misses a circle whose centre is inside the box.

fn circle_hits_rect(circle: Circle, rect: Rect) -> bool {
    let squared = distance_squared(nearest_point(rect, circle.centre), circle.centre);
    squared > 0.0 && squared < circle.radius * circle.radius
}
