//! The players of project 3's checks.

use checks::outside::{Action, Bot, Expected};
use checks::{Dice, phrase};
use platform::{Input, Key, Rect, Report, Vec2};

use super::model::depth;

/// Whether any shake or flash is over.
pub fn is_calm(report: &Report) -> bool {
    report.number("quiet") >= 20.0
}

/// Whether Left is held, whether Right is, and whether there is a press.
pub fn action(left: bool, right: bool, press: bool) -> Action {
    let held: &[Key] = match (left, right) {
        (true, true) => &[Key::Left, Key::Right],
        (true, false) => &[Key::Left],
        (false, true) => &[Key::Right],
        (false, false) => &[],
    };
    let input = Input::new(press, None);
    Action { input, held }
}

/// Holds each key from one tick to another, and presses on these ticks, until tick `last`.
pub fn plan(case: &str, holds: &[(Key, u64, u64)], presses: &[u64], last: u64) -> Bot<'static> {
    let (holds, presses) = (holds.to_vec(), presses.to_vec());
    Bot::new(case, move |tick, _| {
        let is_held = |key| {
            holds
                .iter()
                .any(|it| it.0 == key && (it.1..=it.2).contains(&tick))
        };
        let (left, right) = (is_held(Key::Left), is_held(Key::Right));
        (tick <= last).then(|| action(left, right, presses.contains(&tick)))
    })
}

/// Holds `key` for `ticks` ticks, serves on the last of them, and watches.
pub fn one_serve(key: Key, ticks: u64) -> Bot<'static> {
    let case = phrase(
        "{key} held until a serve on tick {ticks}",
        &[&key.name(), &ticks],
    );
    plan(&case, &[(key, 1, ticks)], &[ticks], 2000)
}

/// Whether the ball is about to meet the paddle or pass it.
pub fn is_coming_home(report: &Report) -> bool {
    report.number("velocity_y") > 0.0 && report.the("ball").y > 310.0
}

/// How a bot plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Returns every ball towards a brick, or up beside the bricks to get behind them.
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
        let (ball, half) = (report.the("ball"), report.the("paddle").width / 2.0);
        let down = report.number("velocity_y");
        let ticks_away = if down > 0.0 {
            (320.0 - ball.y).max(0.0) / down
        } else {
            0.0
        };
        let unfolded =
            (ball.x - 16.0 + report.number("velocity_x") * ticks_away).rem_euclid(1196.0);
        let landing = 21.0 + unfolded.min(1196.0 - unfolded);
        let star = || report.rects("star").find(|it| it.y > 250.0 && it.y < 330.0);
        let has_time = down <= 0.0 || ticks_away > 30.0;
        match self {
            Style::Greedy if has_time && let Some(star) = star() => star.centre().x,
            Style::Hopeless => (landing + 320.0) % 640.0,
            Style::Daring => landing + (half + 6.0 - whim.abs() * 20.0).copysign(whim),
            _ if down <= 0.0 => landing,
            _ => {
                landing
                    - half * (slope(report, landing, whim) / 1.5 + whim * 0.03).clamp(-0.85, 0.85)
            }
        }
    }

    /// Plays to the end, and for 60 ticks after it, which it spends on every key.
    pub fn bot(self, whims: u64) -> Bot<'static> {
        let mut dice = Dice::new(whims);
        let mut whim = dice.float(-1.0, 1.0);
        Bot::new(self.case(), move |tick, report| {
            let over = report.number("over");
            if over >= 60.0 || tick > 20_000 {
                return None;
            }
            if report.events().contains(&"returned") {
                whim = dice.float(-1.0, 1.0);
            }
            let is_resting = report.number("velocity_y") == 0.0;
            let mut off = self.target(report, whim) - report.the("paddle").centre().x;
            if is_resting || over >= 0.0 {
                off = dice.float(-12.0, 12.0);
            }
            // A press in flight must do nothing.
            let press = dice.one_in(12) || over == 59.0;
            Some(action(off < -4.0, off > 4.0, press))
        })
    }
}

/// How far across to send the ball for each pixel up. Behind the bricks it breaks many in one
/// flight, which keeps a game short.
fn slope(report: &Report, landing: f32, whim: f32) -> f32 {
    let (count, wall) = (
        report.number("bricks"),
        if landing < 320.0 { 21.0 } else { 619.0 },
    );
    let to_the_wall = (wall - landing) / 180.0;
    if count > 10.0 && (0.4..1.5).contains(&to_the_wall.abs()) {
        return to_the_wall;
    }
    let brick = report.rects("brick").nth((whim.abs() * count) as usize);
    brick.map_or(0.0, |it| (it.centre().x - landing) / (320.0 - it.bottom()))
}

pub fn giving_up(whims: u64) -> Bot<'static> {
    let mut bots = [Style::Careful, Style::Hopeless].map(|it| it.bot(whims));
    let case = "a player who gives up after 15 bricks";
    Bot::new(case, move |tick, report| {
        bots[usize::from(report.number("bricks") <= 25.0)].act(tick, report)
    })
}

/// Plays to the end, and presses on the 60th tick after it and on the `wait`th.
pub fn pressing_again(style: Style, wait: f32) -> Bot<'static> {
    let mut bot = style.bot(0);
    let case = phrase(
        "{case}, then presses 60 and {wait} ticks after the end",
        &[&bot.case, &wait],
    );
    Bot::new(&case, move |tick, report| match report.number("over") {
        ..60.0 => bot.act(tick, report),
        over => (over <= wait).then(|| action(false, false, over + 1.0 == wait)),
    })
}

pub fn never(_: &Report) -> bool {
    false
}

pub fn is_over(report: &Report) -> bool {
    report.number("over") >= 0.0
}

/// Whether the next tick could take the ball to a brick.
pub fn nears_a_brick(report: &Report) -> bool {
    let velocity = Vec2::new(report.number("velocity_x"), report.number("velocity_y"));
    let ball = report.the("ball");
    let next = Rect::at(ball.position() + velocity, ball.size());
    depth(next, Rect::new(80.0, 70.0, 480.0, 80.0)) > -4.0 || is_coming_home(report)
}

/// Whether a life or the game could soon end.
pub fn nears_an_end(report: &Report) -> bool {
    report.the("ball").y > 342.0 || report.number("bricks") <= 3.0
}
