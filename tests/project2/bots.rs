//! The players of project 2's checks.

use checks::outside::{Bot, Expected, Playtest, scattered_seeds};
use checks::{fail, phrase};
use platform::{Input, Rect, Report, Shape};

use super::PROJECT;
use super::model::IN_VIEW;

/// The obstacles of the model's report, which has them from left to right.
pub fn obstacles_in(report: &Report) -> Vec<(&'static str, Rect)> {
    Vec::from_iter(report.shapes().iter().filter_map(|shape| match *shape {
        (kind, Shape::Rect(rect)) if kind != "fox" => Some((kind, rect)),
        _ => None,
    }))
}

/// The kind of the obstacle, if any, whose middle will reach the fox's in `ticks` ticks.
fn arriving(report: &Report, ticks: i32) -> Option<&'static str> {
    let (pace, obstacles) = (report.number("pace"), obstacles_in(report));
    let ticks_away = |rect: Rect| ((rect.centre().x - 80.0) / pace).floor() as i32;
    Some(obstacles.iter().find(|it| ticks_away(it.1) == ticks)?.0)
}

/// Jumps each stump and river, and runs under each crow.
pub fn careful_input(report: &Report) -> Input {
    let is_due = matches!(arriving(report, 14), Some("stump" | "river"));
    Input::new(is_due, None)
}

pub const CAREFUL: &str = "jumps that clear everything";

/// Plays carefully until `score` obstacles are behind. The pace first rises at 10.
pub fn careful(score: u32) -> Bot<'static> {
    Bot::new(CAREFUL, move |_, report| {
        let goes_on = report.number("score") < score as f32 && report.number("dead") == 0.0;
        goes_on.then(|| careful_input(report))
    })
}

/// Plays carefully, but meets the first `kind` that comes once the score is `from` with presses
/// only when it is `leads` ticks away. The run ends when that is behind, or after the fox has
/// been dead for 80 ticks, with some presses.
pub fn daring(case: &str, kind: &'static str, from: u32, leads: &[i32]) -> Bot<'static> {
    let (leads, mut dared_at, mut ticks_dead) = (leads.to_vec(), None, 0);
    Bot::new(case, move |_, report| {
        let score = report.number("score");
        if report.number("dead") > 0.0 {
            ticks_dead += 1;
            return (ticks_dead <= 80).then_some(Input::new(ticks_dead % 9 == 1, None));
        }
        let obstacles = obstacles_in(report);
        let ahead = obstacles.iter().find(|it| it.1.right() > 60.0);
        if dared_at.is_none() && score >= from as f32 && ahead.is_some_and(|it| it.0 == kind) {
            dared_at = Some(score);
        }
        let is_due = |&lead: &i32| arriving(report, lead) == Some(kind);
        match dared_at {
            None => (score < from as f32 + 7.0).then(|| careful_input(report)),
            Some(then) => (score <= then).then(|| Input::new(leads.iter().any(is_due), None)),
        }
    })
}

/// A seed on which this game's first obstacle is a `kind`.
pub fn seed_that_begins_with(kind: &str) -> u64 {
    let rule = "Each obstacle, the first too, is a stump, a crow or a river, chosen at \
                random by `setup.seed`.";
    let mut test = Playtest::new(&PROJECT, rule, &[IN_VIEW]);
    let found = scattered_seeds(60).into_iter().find(|&seed| {
        let last = test.hidden(seed, Bot::scripted("no input", "", 60));
        last.rects(kind).next().is_some()
    });
    test.finish();
    let expected = phrase("some run that begins with a {kind}", &[&kind]);
    found.unwrap_or_else(|| fail(rule, &[&"60 different seeds"], &expected, "none does"))
}
