//! When does a moving box run into a still one, and on which side?

use chapter12::spans_overlap;
use chapter16::touch_times;
use platform::{Rect, Vec2};

// ANCHOR: contact_type
/// One box running into another.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// The share of the move that comes before it, from 0 to 1.
    pub time: f32,
    /// Points straight out of the side that is hit, and has length 1.
    pub normal: Vec2,
}
// ANCHOR_END: contact_type

// ANCHOR: contact
/// How `a`, moving by `by`, runs into the still box `b`. `None` if it does not:
/// it misses, grazes, leaves, or overlaps `b` from the start.
pub fn contact(a: Rect, by: Vec2, b: Rect) -> Option<Contact> {
    let beside = by.x == 0.0 && !spans_overlap(a.x, a.right(), b.x, b.right());
    let over_or_under = by.y == 0.0 && !spans_overlap(a.y, a.bottom(), b.y, b.bottom());
    if beside || over_or_under {
        return None;
    }

    let x = touch_times(a.x, a.right(), b.x, b.right(), by.x)?;
    let y = touch_times(a.y, a.bottom(), b.y, b.bottom(), by.y)?;
    let (time, normal) = if x.enter > y.enter {
        (x.enter, Vec2::new(-by.x.signum(), 0.0))
    } else {
        (y.enter, Vec2::new(0.0, -by.y.signum()))
    };
    let goes_in = time < x.leave.min(y.leave);
    (goes_in && (0.0..=1.0).contains(&time)).then_some(Contact { time, normal })
}
// ANCHOR_END: contact
