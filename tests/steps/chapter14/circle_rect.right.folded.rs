// Folds the box into one quarter, and takes a root.

fn circle_hits_rect(circle: Circle, rect: Rect) -> bool {
    let way = circle.centre - rect.centre();
    let across = (way.x.abs() - rect.width / 2.0).max(0.0);
    let down = (way.y.abs() - rect.height / 2.0).max(0.0);
    (across * across + down * down).sqrt() < circle.radius
}
