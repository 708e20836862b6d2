//! The code in the answers to chapter 19's challenges.

// ANCHOR: hit_stop
#[derive(Default)]
struct HitStop {
    ticks_left: u32,
    has_press: bool,
}

impl HitStop {
    fn start(&mut self) {
        self.ticks_left = 6;
    }

    /// The press for the flight's tick, or `None` if the flight must wait.
    fn filter(&mut self, pressed: bool) -> Option<bool> {
        self.has_press |= pressed;
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            return None;
        }
        Some(std::mem::take(&mut self.has_press))
    }
}
// ANCHOR_END: hit_stop

#[test]
fn a_stop_lasts_six_ticks_and_keeps_a_press() {
    let mut stop = HitStop::default();
    assert_eq!(stop.filter(true), Some(true));
    stop.start();
    let ticks = Vec::from_iter((1..=8).map(|tick| stop.filter(tick == 2)));
    assert_eq!(ticks[..6], [None; 6]);
    assert_eq!(ticks[6..], [Some(true), Some(false)]);
}
