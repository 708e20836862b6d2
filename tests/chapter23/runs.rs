//! Heroes and levels, played by the checks.

use chapter22::{Map, morning};
use chapter23::{Controls, Event, Hero, LEGEND, LETTERS, Level, Tuning};
use checks::{Dice, as_is};

use super::TUNING;
use super::rooms::{chick, terrain};

pub fn keys(way: f32, jump_pressed: bool, jump_held: bool) -> Controls {
    Controls {
        way,
        jump_pressed,
        jump_held,
    }
}

/// A jump's height after each tick. Its key goes down on tick 1, and is down for `held` ticks.
pub fn heights(tuning: Tuning, held: usize) -> Vec<f32> {
    let terrain = terrain("./#");
    let mut hero = Hero::new(chick(3.0, 2.0), tuning);
    let height = |tick| {
        hero.steer(keys(0.0, tick == 1, (1..=held).contains(&tick)));
        hero.advance(&terrain);
        2.0 - hero.body.rect.y
    };
    (0..50).map(height).collect()
}

/// Anything from a crawl to several tiles a tick.
pub fn any_tuning(dice: &mut Dice) -> Tuning {
    let fastest = dice.pick(&[4.0, 40.0]);
    Tuning {
        top_speed: dice.float(0.5, fastest),
        ticks_to_speed_up: dice.int(0, 12) as u32,
        ticks_to_stop: dice.int(0, 12) as u32,
        jump_height: dice.whole(8, 100),
        ticks_to_top: dice.int(1, 24) as u32,
        top_fall_speed: dice.float(2.0, fastest * 2.0),
        tap_cut: dice.float(0.0, 1.0),
        ..TUNING
    }
}

/// A player who changes keys every few ticks.
pub fn any_controls(dice: &mut Dice, last: Controls) -> Controls {
    let way = if dice.one_in(8) {
        dice.whole(-1, 1)
    } else {
        last.way
    };
    let held = last.jump_held != dice.one_in(8);
    keys(way, held && !last.jump_held, held)
}

/// The events of a level in which Right is held, less its landings.
pub fn level_events(rows: &str, ticks: usize) -> String {
    let map = Map::parse("level", &rows.replace('/', "\n"), LETTERS).unwrap();
    let mut level = Level::new(map, morning(LEGEND).unwrap(), TUNING).unwrap();
    let mut names = Vec::new();
    for _ in 0..ticks {
        level.tick(keys(1.0, false, false));
        let events = level.events().iter().filter(|&&it| it != Event::Landed);
        names.extend(events.map(|event| event.name()));
    }
    as_is(&names.join(" "))
}
