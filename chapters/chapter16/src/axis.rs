//! One axis: when does a moving span touch one that stands still?

// ANCHOR: times
/// A stretch of time, in ticks from now, ends included.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    /// The first moment. It is negative if that is in the past.
    pub enter: f32,
    /// The last moment.
    pub leave: f32,
}

impl Times {
    /// All of time.
    pub const ALWAYS: Times = Times {
        enter: f32::NEG_INFINITY,
        leave: f32::INFINITY,
    };
}
// ANCHOR_END: times

// ANCHOR: touch_times
/// When the span `a`, moving `speed` pixels a tick for ever, touches the
/// still span `b`. `None` if it never does.
pub fn touch_times(
    a_start: f32,
    a_end: f32,
    b_start: f32,
    b_end: f32,
    speed: f32,
) -> Option<Times> {
    if speed == 0.0 {
        let touching = a_start <= b_end && b_start <= a_end;
        return if touching { Some(Times::ALWAYS) } else { None };
    }
    let end_meets_start = (b_start - a_end) / speed;
    let start_meets_end = (b_end - a_start) / speed;
    Some(Times {
        enter: end_meets_start.min(start_meets_end),
        leave: end_meets_start.max(start_meets_end),
    })
}
// ANCHOR_END: touch_times
