// Lets b do the moving, and rules the misses out one by one.

pub fn time_of_impact(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Option<f32> {
    let x = touch_times(b.x, b.right(), a.x, a.right(), b_move.x - a_move.x)?;
    let y = touch_times(b.y, b.bottom(), a.y, a.bottom(), b_move.y - a_move.y)?;
    if x.leave < y.enter || y.leave < x.enter {
        return None;
    }
    if x.enter > 1.0 || y.enter > 1.0 || x.leave < 0.0 || y.leave < 0.0 {
        return None;
    }
    Some(x.enter.max(y.enter).clamp(0.0, 1.0))
}
