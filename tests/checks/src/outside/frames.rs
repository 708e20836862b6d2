//! What every project owes to its frames.

use std::time::Duration;

use platform::{Input, Rect, Vec2};

use super::run::{Check, Run};
use super::{Project, scripted};
use crate::finding::Finding;

/// The world is `width` by `height`, and a frame leaves nothing of the one before.
#[track_caller]
pub fn expect_whole_frames(project: &'static Project, width: i32, height: i32) {
    let rule = format!("The world is {width} x {height}, and `draw` paints every pixel of it.");
    let mut run = or_fail(Check::new(project, &rule).start("a new game", 0));
    let size = (run.session.app().width(), run.session.app().height());
    if size != (width, height) {
        let yours = format!("a world of {} x {}", size.0, size.1);
        run.wrong(&format!("a world of {width} x {height}"), &yours)
            .raise();
    }
    let (on_black, on_white) = (or_fail(run.frame(0)), or_fail(run.frame(0xFF_FFFF)));
    let pairs = (0..).zip(on_black.pixels.iter().zip(&on_white.pixels));
    let unpainted = Vec::from_iter(pairs.filter(|(_, (a, b))| a != b).map(|it| it.0));
    if let Some(first) = unpainted.first() {
        let (count, x, y) = (unpainted.len(), first % width, first / width);
        let yours = format!("it shows through in {count} pixels, the first at ({x},{y})");
        run.wrong("nothing left of the frame before", &yours)
            .raise();
    }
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

/// On tick `last`, the runs with and without `presses` look different away from the reported
/// boxes. `difference` says how their reports differ, such as "the score is 1 and not 0".
#[track_caller]
pub fn expect_pictures_to_differ(
    project: &'static Project,
    rule: &str,
    presses: &str,
    last: u64,
    difference: &str,
) {
    let check = Check::new(project, rule);
    let [mut with, mut without] = [presses, ""].map(|it| or_fail(played(&check, it, last)));
    let boxes = [with.boxes(), without.boxes()].concat();
    let (a, b) = (or_fail(with.frame(0)), or_fail(without.frame(0)));
    let mut pairs = (0..).zip(a.pixels.iter().zip(&b.pixels));
    let differs = pairs.any(|(index, (one, other))| {
        let point = Vec2::new((index % a.width) as f32, (index / a.width) as f32);
        one != other && !boxes.iter().any(|&rect| is_near(point, rect))
    });
    if !differs {
        let expected = format!("a picture that shows that {difference}");
        with.wrong(&expected, "the same as with no input, away from the boxes")
            .raise();
    }
}

fn played(check: &Check, presses: &str, last: u64) -> Result<Run, Finding> {
    let mut run = check.start(&format!("the script {presses}"), 0)?;
    let mut pilot = scripted(presses, last);
    while let Some(input) = pilot(run.session.ticks() + 1, &run.expected) {
        run.tick(input.into())?;
    }
    Ok(run)
}

/// A picture may spill a little over its box.
fn is_near(point: Vec2, rect: Rect) -> bool {
    let from_centre = point - rect.centre();
    from_centre.x.abs() < rect.width * 0.75 && from_centre.y.abs() < rect.height * 0.75
}

#[track_caller]
pub(super) fn or_fail<T>(result: Result<T, Finding>) -> T {
    match result {
        Ok(value) => value,
        Err(finding) => finding.raise(),
    }
}
