//! What every project owes to its frames.

use std::time::Duration;

use platform::Input;

use super::run::Check;
use super::{Play, Project};
use crate::finding::Finding;

/// The world is `width` by `height`, and a frame leaves nothing of the one before.
#[track_caller]
pub fn expect_whole_frames(project: &'static Project, width: i32, height: i32) {
    let rule = format!("The world is {width} x {height}, and `draw` paints every pixel of it.");
    let run = or_fail(Check::new(project, &rule).start("a new game", 0));
    let size = (run.session.app().width(), run.session.app().height());
    if size != (width, height) {
        let yours = format!("a world of {} x {}", size.0, size.1);
        run.wrong(&format!("a world of {width} x {height}"), &yours)
            .raise();
    }
    or_fail(run.paints_every_pixel());
}

/// The game's present frame leaves nothing of the one before, even under a translucent colour.
#[track_caller]
pub fn expect_painted(game: &Play) {
    or_fail(game.run.paints_every_pixel());
}

/// A second is 60 ticks on any display, and a press reaches one of them.
#[track_caller]
pub fn expect_fixed_timestep(project: &'static Project) {
    let rule = "The game's `App` has a fixed `.timestep`: 60 ticks a second on any display, \
                and each press reaches one tick.";
    let check = Check::new(project, rule);
    for rate in [30, 144, 50] {
        let case = format!("one second at {rate} frames a second, with one press");
        let mut run = or_fail(check.start(&case, 0));
        for frame in 1..=rate {
            let input = Input::new(frame == 4, None);
            let elapsed = Duration::from_secs(1) / rate;
            or_fail(run.guarded(&mut |session| session.frame(&input, elapsed)));
        }
        // In a game that lists Space, a press is recorded as a tap of that key.
        let (ticks, recording) = (run.session.ticks(), run.session.recording());
        let taps = recording.to_string().matches("hold space").count();
        let presses = recording.ticks().count() + taps;
        // The last tick may be a nanosecond short. A script has no frames, so none can replay this.
        if ticks.abs_diff(60) > 1 || presses != 1 {
            let yours = format!("{ticks} ticks, {presses} with a press");
            crate::fail(rule, &[&case], "60 ticks, 1 with a press", &yours);
        }
    }
}

#[track_caller]
pub(super) fn or_fail<T>(result: Result<T, Finding>) -> T {
    match result {
        Ok(value) => value,
        Err(finding) => finding.raise(),
    }
}
