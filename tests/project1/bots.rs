//! The players of project 1's checks.

use checks::outside::{Bot, Expected};
use checks::{Dice, phrase};
use platform::{Input, Report, Vec2};

/// A click on a whole pixel, this far from the first pixel of the firefly's box.
pub fn click_from_corner(report: &Report, across: f32, down: f32) -> Input {
    let rect = report.the("firefly");
    let (x, y) = (rect.x.ceil() + across, rect.y.ceil() + down);
    Input::click_at(Vec2::new(x.clamp(0.0, 359.0), y.clamp(0.0, 639.0)))
}

pub fn click_on_it(report: &Report) -> Input {
    click_from_corner(report, 24.0, 24.0)
}

/// Clicks on the firefly or just beside it, and often on an edge, and gives some `other` input too.
/// It plays 1,300 ticks, or until the finished game's clock would be below `reserve`.
pub fn at_random(seed: u64, other: Input, reserve: f32) -> Bot<'static> {
    let offsets = [
        -1.0, 0.0, 0.0, 9.0, 20.0, 24.0, 31.0, 40.0, 47.0, 47.0, 48.0,
    ];
    let mut dice = Dice::new(seed);
    let rarity = dice.pick(&[8, 30, 60, 200]);
    Bot::new("clicks on and near the firefly", move |tick, report| {
        let input = match dice.int(1, rarity) {
            1 => click_from_corner(report, dice.pick(&offsets), dice.pick(&offsets)),
            2 => other,
            _ => Input::NONE,
        };
        (tick <= 1300 && report.number("ticks_left") >= reserve).then_some(input)
    })
}

/// Misses on the first ticks, catches on the ticks given, and stops at the end.
pub fn clicker(misses: u64, catches: &[u64]) -> Bot<'static> {
    let case = match (misses, catches) {
        (0, []) => "no input".to_string(),
        (1, []) => "a miss on tick 1".to_string(),
        (_, []) => phrase("a miss on each of the first {misses} ticks", &[&misses]),
        (0, _) => phrase(
            "a catch on each of the ticks {catches}",
            &[&format!("{catches:?}")],
        ),
        (1, _) => phrase(
            "a miss on tick 1, and a catch on each of {catches}",
            &[&format!("{catches:?}")],
        ),
        _ => phrase(
            "a miss on each of the first {misses} ticks, and a catch on each of {catches}",
            &[&misses, &format!("{catches:?}")],
        ),
    };
    let catches = catches.to_vec();
    Bot::new(&case, move |tick, report| {
        let input = match tick {
            _ if tick <= misses => Input::click_at(Vec2::new(9.0, 9.0)),
            _ if catches.contains(&tick) => click_on_it(report),
            _ => Input::NONE,
        };
        (report.number("ticks_left") > 0.0).then_some(input)
    })
}
