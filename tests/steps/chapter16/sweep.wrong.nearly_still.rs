// Takes a very small move for none.

fn time_of_impact(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Option<f32> {
    if (a_move - b_move).length() < 0.01 {
        return chapter13::touches(a, b).then_some(0.0);
    }
    let speed = a_move - b_move;
    let x = touch_times(a.x, a.right(), b.x, b.right(), speed.x)?;
    let y = touch_times(a.y, a.bottom(), b.y, b.bottom(), speed.y)?;
    let enter = x.enter.max(y.enter).max(0.0);
    let leave = x.leave.min(y.leave).min(1.0);
    (enter <= leave).then_some(enter)
}
