// Allows a fiftieth of a tick, so as not to lose a graze.

fn time_of_impact(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Option<f32> {
    let speed = a_move - b_move;
    let x = touch_times(a.x, a.right(), b.x, b.right(), speed.x)?;
    let y = touch_times(a.y, a.bottom(), b.y, b.bottom(), speed.y)?;
    let enter = x.enter.max(y.enter).max(0.0);
    let leave = x.leave.min(y.leave).min(1.0);
    (enter <= leave + 0.02).then_some(enter)
}
