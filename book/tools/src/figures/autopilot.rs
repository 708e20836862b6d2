//! Flies through the gaps, seeing only a report's shapes.

use anyhow::Result;
use platform::{App, Input, Options, Rect, Report, Script, Session};

/// Where the bird cruises while no pipe is ahead.
const CRUISING_HEIGHT: f32 = 290.0;
/// A flap lifts the bird about 48, so flapping this far below a line keeps it centred there.
const SAG: f32 = 20.0;
/// The room kept under the bird: more than it falls in a tick.
const CLEARANCE: f32 = 14.0;
/// The bird aims at the next gap once this much of the last pipe is left to pass.
const LOOK_AHEAD: f32 = 48.0;

/// The ticks up to `last_tick` on which to press, on top of the script's own presses.
pub fn presses(app: App, seed: u64, script: Script, last_tick: u64) -> Result<Vec<u64>> {
    let mut session = Session::new(app, Options::scripted(seed, script))?;
    let mut presses = Vec::new();
    for tick in 1..=last_tick {
        let press = wants_to_flap(session.report());
        session.tick(if press { &Input::PRESS } else { &Input::NONE })?;
        presses.extend(press.then_some(tick));
        if session.report().death().is_some() {
            break;
        }
    }
    Ok(presses)
}

fn wants_to_flap(report: &Report) -> bool {
    let Some(bird) = report.rects("bird").next() else {
        return false;
    };
    let pipes: Vec<Rect> = report.rects("pipe").collect();
    let first_pair_past = |x: f32| {
        let ahead = pipes
            .as_chunks()
            .0
            .iter()
            .filter(|[upper, _]| upper.right() > x);
        ahead.min_by(|a, b| a[0].x.total_cmp(&b[0].x))
    };

    let aim = first_pair_past(bird.x + LOOK_AHEAD).map_or(CRUISING_HEIGHT, |[upper, lower]| {
        (upper.bottom() + lower.y) / 2.0
    });
    let wants_height = bird.centre().y > aim + SAG;
    match first_pair_past(bird.x) {
        Some([upper, lower]) if upper.x < bird.right() => {
            let has_headroom = bird.y - 3.0 * SAG > upper.bottom();
            bird.bottom() + CLEARANCE > lower.y || (wants_height && has_headroom)
        }
        _ => wants_height,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_survives_twenty_pairs_on_each_of_twenty_courses() {
        const TICKS: u64 = 1300;
        for seed in 0..20 {
            let presses = presses(chapter12::app(), seed, Script::default(), TICKS).unwrap();
            let options = Options::scripted(seed, Script::pressing(presses));
            let mut session = Session::new(chapter12::app(), options).unwrap();
            session.run_to(TICKS).unwrap();
            assert!(session.take_death().is_none(), "it died on seed {seed}");
        }
    }
}
