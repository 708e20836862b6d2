// Counts a touch that ended just before the tick.

fn time_of_impact(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Option<f32> {
    let speed = a_move - b_move;
    let x = touch_times(a.x, a.right(), b.x, b.right(), speed.x)?;
    let y = touch_times(a.y, a.bottom(), b.y, b.bottom(), speed.y)?;
    let (enter, leave) = (x.enter.max(y.enter), x.leave.min(y.leave));
    (enter <= leave && enter <= 1.0 && leave > -0.001).then_some(enter.max(0.0))
}
