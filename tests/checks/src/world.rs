//! What the chapters that add items to chapter 12's game have in common.

use platform::{Game, Input, Report};

use crate::{Played, Show, as_is, bot, expect, phrase, play, play_with};

/// Plays `ticks` ticks with the [`bot`] flying.
pub fn flown(game: &mut dyn Game, ticks: usize) -> Played {
    play_with(game, ticks, &mut |_, report| bot(report))
}

/// Requires one of the `items` at the death of a bird that flaps once, and no move from it after.
#[track_caller]
pub fn expect_items_to_stop_at_death<T: Show>(
    rule: &str,
    game: &mut dyn Game,
    items: fn(&Report) -> Vec<T>,
) {
    let played = play(game, 450, &[30]);
    let input: [&dyn Show; 1] = [&"a press at tick 30"];
    let deaths = vec![(92, "died:ground")];
    expect(rule, &input, deaths, || played.events(""));
    expect(rule, &input, 1, || items(&played.0[92]).len());
    expect(rule, &input, items(&played.0[92]), || items(&played.0[450]));
}

/// Requires the bird, the pipes and the death of `yours` to be those of `chapter12` on every tick.
/// Each makes its game from a seed.
#[track_caller]
pub fn expect_world_of_chapter_12(
    chapter12: fn(u64) -> Box<dyn Game>,
    yours: fn(u64) -> Box<dyn Game>,
) {
    let rule = "The bird, the pipes and the death are those of chapter 12.";
    let boxes = |report: &Report, label| Vec::from_iter(report.rects(label));
    type Player = fn(usize, &Report) -> Input;
    let flights: [(&str, u64, usize, Player); 3] = [
        ("a press at tick 30", 0, 100, |tick, _| {
            Input::new(tick == 30, None)
        }),
        ("a press every 10 ticks", 2, 130, |tick, _| {
            Input::new(tick % 10 == 0, None)
        }),
        ("the bot", 1, 400, |_, report| bot(report)),
    ];
    for (name, seed, ticks, mut player) in flights {
        let [old, new] =
            [chapter12, yours].map(|game| play_with(&mut *game(seed), ticks, &mut player));
        for tick in 0..=ticks {
            let (old, new) = (&old.0[tick], &new.0[tick]);
            let when = phrase(
                "after tick {tick}, with {name} on seed {seed}",
                &[&tick, &name, &seed],
            );
            for label in ["bird", "pipe"] {
                let input = phrase("each {label} box {when}", &[&as_is(label), &when]);
                expect(rule, &[&input], boxes(old, label), || boxes(new, label));
            }
            let input = phrase("the death {when}", &[&when]);
            expect(rule, &[&input], old.death(), || new.death());
        }
    }
}
