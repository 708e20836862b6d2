// Asks whether each axis touches during the tick, but not whether both do at once.

// ANCHOR: mistake
pub fn time_of_impact(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Option<f32> {
    let speed = a_move - b_move;
    let x = touch_times(a.x, a.right(), b.x, b.right(), speed.x)?;
    let y = touch_times(a.y, a.bottom(), b.y, b.bottom(), speed.y)?;
    let on_x = x.enter <= 1.0 && x.leave >= 0.0;
    let on_y = y.enter <= 1.0 && y.leave >= 0.0;
    (on_x && on_y).then_some(x.enter.max(y.enter).max(0.0))
}
// ANCHOR_END: mistake
