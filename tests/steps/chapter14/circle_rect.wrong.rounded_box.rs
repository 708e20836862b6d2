// Tests the box where it is drawn, and not where it is.

fn circle_hits_rect(circle: Circle, rect: Rect) -> bool {
    let rect = Rect {
        x: rect.x.floor(),
        y: rect.y.floor(),
        ..rect
    };
    distance_squared(nearest_point(rect, circle.centre), circle.centre)
        < circle.radius * circle.radius
}
