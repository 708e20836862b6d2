//! The players of project 3's checks. They go by the model's report.

use checks::Dice;
use checks::outside::{Action, Pilot};
use platform::{Input, Key, Rect, Report, Vec2};

use super::rules::depth;

pub fn value(report: &Report, name: &str) -> f32 {
    report.value_of(name).expect("the model reports it") as f32
}

pub fn the(label: &str, report: &Report) -> Rect {
    report.rects(label).next().expect("the model reports it")
}

/// Whether any shake or flash is over.
pub fn is_calm(report: &Report) -> bool {
    value(report, "quiet") >= 20.0
}

/// Holds each key from one tick to another, and presses on these ticks, until tick `last`.
pub fn plan(holds: &[(Key, u64, u64)], presses: &[u64], last: u64) -> Box<Pilot<'static, Action>> {
    let (holds, presses) = (holds.to_vec(), presses.to_vec());
    Box::new(move |tick, _| {
        let held = holds.iter().filter(|it| (it.1..=it.2).contains(&tick));
        (tick <= last).then(|| Action {
            input: Input::new(presses.contains(&tick), None),
            held: held.map(|it| it.0).collect(),
        })
    })
}

/// Holds `key` for `ticks` ticks, serves on the last of them, and watches until it `is_done`.
pub fn one_serve(
    key: Key,
    ticks: u64,
    is_done: fn(&Report) -> bool,
) -> (String, Box<Pilot<'static, Action>>) {
    let case = format!("{} held until a serve on tick {ticks}", key.name());
    let mut pilot = plan(&[(key, 1, ticks)], &[ticks], 2000);
    (
        case,
        Box::new(move |tick, report| pilot(tick, report).filter(|_| !is_done(report))),
    )
}

/// Whether the ball is about to meet the paddle or pass it.
pub fn is_coming_home(report: &Report) -> bool {
    value(report, "velocity_y") > 0.0 && the("ball", report).y > 310.0
}

/// How a pilot plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Returns every ball towards a brick.
    Careful,
    /// The same, but goes for a star that will arrive before the ball.
    Greedy,
    /// Meets the ball with an end of the paddle, or just misses it.
    Daring,
    /// Gets out of the ball's way.
    Hopeless,
}

impl Style {
    pub fn case(self) -> &'static str {
        match self {
            Style::Careful => "a player who returns every ball",
            Style::Greedy => "a player who goes for the stars",
            Style::Daring => "a player who uses the ends of the paddle",
            Style::Hopeless => "a player who serves, and gets out of the way",
        }
    }

    /// Where it wants the paddle's middle. `whim` is from -1 to 1, and lasts for one return.
    fn target(self, report: &Report, whim: f32) -> f32 {
        let (ball, half) = (the("ball", report), the("paddle", report).width / 2.0);
        let down = value(report, "velocity_y");
        let ticks_away = if down > 0.0 {
            (320.0 - ball.y).max(0.0) / down
        } else {
            0.0
        };
        let unfolded =
            (ball.x - 16.0 + value(report, "velocity_x") * ticks_away).rem_euclid(1196.0);
        let landing = 21.0 + unfolded.min(1196.0 - unfolded);
        let star = report.rects("star").find(|it| it.y > 250.0 && it.y < 330.0);
        let bricks = Vec::from_iter(report.rects("brick"));
        let brick = bricks.get((whim.abs() * 997.0) as usize % bricks.len().max(1));
        let slope = brick.map_or(0.0, |it| (it.centre().x - landing) / (320.0 - it.bottom()));
        match (self, star) {
            (Style::Greedy, Some(star)) if down <= 0.0 || ticks_away > 30.0 => star.centre().x,
            (Style::Hopeless, _) => (landing + 320.0) % 640.0,
            (Style::Daring, _) => landing + (half + 6.0 - whim.abs() * 20.0).copysign(whim),
            _ => landing - half * (slope / 1.5 + whim * 0.1).clamp(-0.75, 0.75),
        }
    }

    /// Plays until it `is_done`, or for 60 ticks after the end, which it spends on every key.
    pub fn pilot(self, whims: u64, is_done: fn(&Report) -> bool) -> Box<Pilot<'static, Action>> {
        let mut dice = Dice::new(whims);
        let mut whim = dice.float(-1.0, 1.0);
        Box::new(move |tick, report| {
            let over = value(report, "over");
            if is_done(report) || over >= 60.0 || tick > 20_000 {
                return None;
            }
            if report.events().contains(&"returned") {
                whim = dice.float(-1.0, 1.0);
            }
            let is_resting = value(report, "velocity_y") == 0.0;
            let mut off = self.target(report, whim) - the("paddle", report).centre().x;
            if is_resting || over >= 0.0 {
                off = dice.float(-12.0, 12.0);
            }
            let key = if off < 0.0 { Key::Left } else { Key::Right };
            Some(Action {
                // A press in flight must do nothing.
                input: Input::new(dice.one_in(12) || over == 59.0, None),
                held: Vec::from_iter((off.abs() > 4.0).then_some(key)),
            })
        })
    }
}

pub fn never(_: &Report) -> bool {
    false
}

pub fn is_over(report: &Report) -> bool {
    value(report, "over") >= 0.0
}

/// Whether the next tick could take the ball to a brick.
pub fn nears_a_brick(report: &Report) -> bool {
    let velocity = Vec2::new(value(report, "velocity_x"), value(report, "velocity_y"));
    let ball = the("ball", report);
    let next = Rect::at(ball.position() + velocity, ball.size());
    depth(next, Rect::new(80.0, 70.0, 480.0, 80.0)) > -4.0 || is_coming_home(report)
}

/// Whether a life or the game could soon end.
pub fn nears_an_end(report: &Report) -> bool {
    the("ball", report).y > 342.0 || report.rects("brick").count() <= 3
}
