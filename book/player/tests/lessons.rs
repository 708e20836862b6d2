//! The levels of project 4's design lessons can be won, and what its page says of them is true.

use chapter22::{Map, morning};
use chapter23::{Cause, Controls, Event, LEGEND, LETTERS, Level, Tuning};
use fledgling_player::labs::LESSONS;
use platform::Report;

const PAGE: &str = include_str!("../../src/project4.md");
/// Longer than the chick rises.
const HOLD: u32 = 30;
const HOP: u32 = 6;

fn level(text: &str) -> Level {
    let map = Map::parse("a lesson", text, LETTERS).unwrap();
    Level::new(map, morning(LEGEND).unwrap(), Tuning::CHICK).unwrap()
}

fn named(name: &str) -> Level {
    level(LESSONS.iter().find(|lesson| lesson.0 == name).unwrap().1)
}

fn x(level: &Level) -> f32 {
    level.hero().body.rect.x
}

/// Holds Right until the goal or a death, or for ten seconds. Each jump begins as the chick's left
/// side reaches an x, and is held for some ticks.
fn run(level: &mut Level, jumps: &[(f32, u32)]) -> Option<Event> {
    let (mut jumps, mut held) = (jumps.iter().peekable(), 0);
    (0..600).find_map(|_| {
        let jump = jumps.next_if(|jump| x(level) >= jump.0);
        held = jump.map_or(held.max(1) - 1, |jump| jump.1);
        level.tick(Controls {
            way: 1.0,
            jump_pressed: jump.is_some(),
            jump_held: held > 0,
        });
        let ends = |event: &Event| matches!(event, Event::Died(_) | Event::ReachedGoal);
        level.events().iter().copied().find(ends)
    })
}

const WON: Option<Event> = Some(Event::ReachedGoal);
const PRICKED: Option<Event> = Some(Event::Died(Cause::Thorns));
const FELL: Option<Event> = Some(Event::Died(Cause::Pit));

/// The ledges of `taught.txt` end at x = 48, 160 and 272.
#[test]
fn the_taught_level_shows_then_tests_then_twists() {
    let [first, second] = [(36.0, HOLD), (146.0, HOLD)];
    let mut level = named("taught");
    assert_eq!(run(&mut level, &[first, second, (272.0, 3)]), WON);
    assert_eq!(level.berries(), 3, "the berries lie on the right paths");

    let mut level = named("taught");
    assert_eq!(run(&mut level, &[]), None, "the ditch costs no life");
    assert_eq!(run(&mut level, &[(0.0, HOP)]), FELL, "a hop gets out");
    assert!(x(&level) > 160.0);

    for hold in 3..=9 {
        let hop = run(&mut named("taught"), &[first, second, (268.0, hold)]);
        assert_eq!(hop, WON, "a hop of {hold} ticks");
    }
    for from in (226..290).map(|x| x as f32) {
        let held = run(&mut named("taught"), &[first, second, (from, HOLD)]);
        assert!(held == PRICKED || held == FELL, "a hold from {from}");
    }
}

#[test]
fn the_unfair_level_hides_its_thorns_and_can_be_won() {
    let hop = (60.0, HOP);
    assert_eq!(run(&mut named("unfair"), &[(50.0, HOLD)]), PRICKED);
    assert_eq!(run(&mut named("unfair"), &[hop, (170.0, HOLD)]), WON);

    // A player who runs off the cliff after the berry.
    let mut level = named("unfair");
    let (mut seen, mut held) = (0, 0);
    while level.deaths() == 0 {
        held += u32::from(x(&level) >= hop.0);
        level.tick(Controls {
            way: 1.0,
            jump_pressed: held == 1,
            jump_held: held <= HOP,
        });
        let mut report = Report::new();
        level.inspect(&mut report);
        // A level reports only what is in view. The other thorns hang at its top.
        seen += u32::from(report.rects("thorns").any(|thorns| thorns.y > 200.0));
    }
    assert_eq!(level.events(), [Event::Died(Cause::Thorns)]);
    assert_eq!(level.berries(), 1);
    assert!((1..=15).contains(&seen), "in view for {seen} ticks");
    assert!(PAGE.contains("a quarter of a second"));
}

/// On how many ticks of a full run a held press clears a gap.
fn window(tiles: usize) -> usize {
    let (air, ground) = (".".repeat(tiles), "########");
    let text = format!("@.......{air}.......F\n{ground}{air}{ground}");
    // The chick's left side is always on an even pixel here, so each of these is another tick.
    let clears = |from: &u32| run(&mut level(&text), &[(*from as f32, HOLD)]) == WON;
    (20..200).step_by(2).filter(clears).count()
}

#[test]
fn each_gap_allows_the_ticks_that_the_page_says() {
    let windows = [3, 4, 5, 6, 7].map(|tiles| (tiles, window(tiles)));
    for (tiles, ticks) in windows {
        let row = format!("| {tiles} | {} | {ticks} |", tiles * 16);
        assert!(PAGE.contains(&row), "no {row:?}. All are {windows:?}");
    }
}

#[test]
fn both_levels_of_gaps_can_be_won_and_neither_without_jumping() {
    let held = |from: &[f32]| Vec::from_iter(from.iter().map(|&x| (x, HOLD)));
    assert_eq!(run(&mut named("sized"), &held(&[36.0, 136.0, 252.0])), WON);
    assert_eq!(run(&mut named("limit"), &held(&[72.0, 232.0])), WON);
    for name in ["sized", "limit"] {
        assert_eq!(run(&mut named(name), &[]), FELL);
    }
    // Without the grace, a jump from the very edge falls short.
    assert_eq!(run(&mut named("limit"), &held(&[62.0, 232.0])), FELL);
}

#[test]
fn the_page_lists_each_level() {
    for (name, _) in LESSONS {
        assert!(PAGE.contains(&format!("{{{{#include ../player/levels/{name}.txt}}}}")));
    }
}
