//! What every project owes to its frames.

use std::time::Duration;

use platform::Input;

use super::run::Check;
use super::{Play, Project, words};
use crate::finding::Finding;

/// The world is `width` by `height`, and a frame leaves nothing of the one before.
#[track_caller]
pub fn expect_whole_frames(project: &'static Project, width: i32, height: i32) {
    let check = Check::new(project, &words::rule_of_size((width, height)));
    let run = or_fail(check.start(words::NEW_GAME, 0));
    let size = (run.session.app().width(), run.session.app().height());
    if size != (width, height) {
        let [expected, yours] = [(width, height), size].map(words::world_of);
        run.wrong(&expected, &yours).raise();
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
    let check = Check::new(project, words::RULE_OF_TIME);
    for rate in [30, 144, 50] {
        let case = words::one_second_at(rate);
        let mut run = or_fail(check.start(&case, 0));
        for frame in 1..=rate {
            let input = Input::new(frame == 4, None);
            let elapsed = Duration::from_secs(1) / rate;
            or_fail(run.guarded(&mut |session| session.frame(&input, elapsed)));
        }
        let (ticks, presses) = (run.session.ticks(), run.session.recording().press_count());
        // The last tick may be a nanosecond short. A script has no frames, so none can replay this.
        if ticks.abs_diff(60) > 1 || presses != 1 {
            let expected = words::ticks_and_presses(60, 1);
            let yours = words::ticks_and_presses(ticks, presses);
            crate::fail(&check.rule, &[&case], &expected, &yours);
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
