//! The players of project 2's checks. They go by the model's report.

use checks::fail;
use checks::outside::{Playtest, scattered_seeds};
use platform::{Input, Rect, Report};

use super::{IN_VIEW, KINDS, PROJECT};

pub fn value(report: &Report, name: &str) -> f32 {
    report.value_of(name).expect("the model reports it") as f32
}

/// The obstacles of a report, from left to right.
pub fn obstacles_in(report: &Report) -> Vec<(&'static str, Rect)> {
    let boxes = KINDS
        .iter()
        .flat_map(|&kind| report.rects(kind).map(move |it| (kind, it)));
    let mut boxes = Vec::from_iter(boxes);
    boxes.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    boxes
}

/// The kind of the obstacle, if any, whose middle will reach the fox's in `ticks` ticks.
fn arriving(report: &Report, ticks: i32) -> Option<&'static str> {
    let ticks_away = |rect: Rect| ((rect.centre().x - 80.0) / value(report, "pace")).floor() as i32;
    let found = obstacles_in(report)
        .into_iter()
        .find(|it| ticks_away(it.1) == ticks);
    found.map(|it| it.0)
}

/// Jumps each stump and river, and runs under each crow.
pub fn careful_input(report: &Report) -> Input {
    Input::new(
        matches!(arriving(report, 14), Some("stump" | "river")),
        None,
    )
}

/// Plays carefully until `score` obstacles are behind. The pace first rises at 10.
pub fn careful(score: u32) -> impl FnMut(u64, &Report) -> Option<Input> {
    move |_, report| {
        let goes_on = value(report, "score") < score as f32 && value(report, "dead") == 0.0;
        goes_on.then(|| careful_input(report))
    }
}

/// Plays carefully, but meets the first `kind` that comes once the score is `from` with presses
/// only when it is `leads` ticks away. The run ends when that is behind, or after the fox has
/// been dead for 80 ticks, with some presses.
pub fn daring(kind: &str, from: u32, leads: &[i32]) -> impl FnMut(u64, &Report) -> Option<Input> {
    let (mut dared_at, mut ticks_dead) = (None, 0);
    move |_, report| {
        let score = value(report, "score");
        if value(report, "dead") > 0.0 {
            ticks_dead += 1;
            return (ticks_dead <= 80).then_some(Input::new(ticks_dead % 9 == 1, None));
        }
        let ahead = obstacles_in(report)
            .into_iter()
            .find(|it| it.1.right() > 60.0);
        if dared_at.is_none() && score >= from as f32 && ahead.is_some_and(|it| it.0 == kind) {
            dared_at = Some(score);
        }
        match dared_at {
            None => careful(from + 7)(0, report),
            Some(then) if score > then => None,
            Some(_) => Some(Input::new(
                leads.iter().any(|&it| arriving(report, it) == Some(kind)),
                None,
            )),
        }
    }
}

/// A seed on which this game's first obstacle is a `kind`.
pub fn seed_that_begins_with(kind: &str) -> u64 {
    let rule = "Each obstacle, the first too, is a stump, a crow or a river, chosen at \
                random by `setup.seed`.";
    let mut test = Playtest::new(&PROJECT, rule, &[IN_VIEW]);
    let found = scattered_seeds(60).into_iter().find(|&seed| {
        let mut is_first = false;
        test.hidden("no input", seed, &mut |tick, report| {
            is_first = report.rects(kind).next().is_some();
            (tick <= 60).then_some(Input::NONE)
        });
        is_first
    });
    test.finish();
    let expected = format!("some run that begins with a {kind}");
    found.unwrap_or_else(|| fail(rule, &[&"60 different seeds"], &expected, "none does"))
}
