//! Two boxes touch when they touch on both axes at the same moment.

use platform::{Rect, Vec2};

use crate::touch_times;

// ANCHOR: time_of_impact
/// The first moment of a tick, from 0 to 1, at which two boxes touch. `None` if
/// they do not.
///
/// `a` and `b` are the boxes at the start of the tick, and `a_move` and `b_move`
/// are how far each goes during it. A graze counts.
pub fn time_of_impact(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Option<f32> {
    // Seen from b, b stands still and a does all the moving.
    let speed = a_move - b_move;
    let x = touch_times(a.x, a.right(), b.x, b.right(), speed.x)?;
    let y = touch_times(a.y, a.bottom(), b.y, b.bottom(), speed.y)?;

    let enter = x.enter.max(y.enter).max(0.0);
    let leave = x.leave.min(y.leave).min(1.0);
    if enter <= leave { Some(enter) } else { None }
}
// ANCHOR_END: time_of_impact
