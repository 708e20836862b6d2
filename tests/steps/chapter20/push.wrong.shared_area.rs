// Pushes by the size of the shared area, which is too little for a box that is right inside.

pub fn push_out(a: Rect, b: Rect) -> Option<Vec2> {
    let across = a.right().min(b.right()) - a.x.max(b.x);
    let down = a.bottom().min(b.bottom()) - a.y.max(b.y);
    let away = a.centre() - b.centre();
    overlaps(a, b).then_some(if across < down {
        Vec2::new(across.copysign(away.x), 0.0)
    } else {
        Vec2::new(0.0, down.copysign(away.y))
    })
}
