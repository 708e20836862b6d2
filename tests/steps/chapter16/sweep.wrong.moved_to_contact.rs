// Moves the boxes to the moment of contact, where rounding can leave them apart.

fn time_of_impact(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Option<f32> {
    let speed = a_move - b_move;
    let x = touch_times(a.x, a.right(), b.x, b.right(), speed.x)?;
    let y = touch_times(a.y, a.bottom(), b.y, b.bottom(), speed.y)?;
    let enter = x.enter.max(y.enter).max(0.0);
    let moved = |rect: Rect, by: Vec2| Rect::at(rect.position() + by * enter, rect.size());
    (enter <= 1.0 && chapter13::touches(moved(a, a_move), moved(b, b_move))).then_some(enter)
}
