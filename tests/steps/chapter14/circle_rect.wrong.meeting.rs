// Counts a circle that meets the box at one point.

fn circle_hits_rect(circle: Circle, rect: Rect) -> bool {
    distance_squared(nearest_point(rect, circle.centre), circle.centre) <= circle.radius.powi(2)
}
