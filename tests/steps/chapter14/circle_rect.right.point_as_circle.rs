// Treats the nearest point as a circle with no radius.

fn circle_hits_rect(circle: Circle, rect: Rect) -> bool {
    let centre = nearest_point(rect, circle.centre);
    crate::circles_overlap(
        circle,
        Circle {
            centre,
            radius: 0.0,
        },
    )
}
