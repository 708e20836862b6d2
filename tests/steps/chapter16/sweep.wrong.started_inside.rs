// Refuses a touch that began before the tick.

pub fn time_of_impact(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Option<f32> {
    let speed = a_move - b_move;
    let x = touch_times(a.x, a.right(), b.x, b.right(), speed.x)?;
    let y = touch_times(a.y, a.bottom(), b.y, b.bottom(), speed.y)?;
    let (enter, leave) = (x.enter.max(y.enter), x.leave.min(y.leave));
    (enter <= leave && (0.0..=1.0).contains(&enter)).then_some(enter)
}
