//! A search shows that chapter 19's course can still be flown at top pace.
//!
//! The search is harder on the bird than the game is. Its bird is a square that holds every
//! pose, its pipes are their whole boxes, and it flaps at most five times a second.

use std::collections::BTreeMap;

use chapter19::{Flight, TOP_PACE};
use platform::{Rect, Report, Setup};

/// The least time from one flap to the next, in ticks.
const REST: u32 = 12;

/// The bird's top and its speed, in quarters of a pixel, and the ticks until it may flap.
type Bird = (i32, i32, u32);

fn next((top, speed, wait): Bird, flaps: bool) -> Bird {
    let speed = if flaps { -20 } else { speed } + 1;
    let wait = if flaps { REST } else { wait }.saturating_sub(1);
    match top + speed {
        ..0 => (0, 0, wait),
        top => (top, speed, wait),
    }
}

fn is_safe((top, ..): Bird, pipes: &[Rect]) -> bool {
    let square = Rect::new(75.0, top as f32 / 4.0 - 9.0, 42.0, 42.0);
    top <= 504 * 4 && !pipes.iter().any(|&pipe| chapter12::overlaps(square, pipe))
}

/// Whether to flap on each tick, given each tick's pipes. `None` if it finds no way through.
///
/// It follows every choice, but keeps only one of any birds that are nearly alike. That can lose
/// a way, and can never invent one.
fn search(course: &[Vec<Rect>]) -> Option<Vec<bool>> {
    // For each tick: each living bird, the index of the one that it came from, and if by a flap.
    let mut layers = vec![vec![((208 * 4, 0, 0), 0, false)]];
    for pipes in course {
        let mut birds = BTreeMap::new();
        for (index, &(bird, ..)) in layers.last()?.iter().enumerate() {
            for flaps in [false, true].into_iter().filter(|&it| !it || bird.2 == 0) {
                let bird = next(bird, flaps);
                if is_safe(bird, pipes) {
                    birds.insert((bird.0 / 64, bird.1), (bird, index, flaps));
                }
            }
        }
        layers.push(Vec::from_iter(birds.into_values()));
    }
    let (mut index, mut flaps) = (0, Vec::new());
    for layer in layers[1..].iter().rev() {
        let &(_, parent, flapped) = layer.get(index)?;
        flaps.push(flapped);
        index = parent;
    }
    flaps.reverse();
    Some(flaps)
}

/// The real game's report after each tick, at top pace from the first.
fn fly(seed: u64, flaps: &[bool]) -> Vec<Report> {
    let mut flight = Flight::new(Setup::seeded(seed)).unwrap();
    let reports = flaps.iter().map(|&pressed| {
        let mut report = Report::new();
        flight.tick(pressed, TOP_PACE);
        flight.inspect(&mut report);
        report
    });
    reports.collect()
}

#[test]
#[ignore = "searches every way to fly"]
fn the_flaps_that_it_finds_fly_the_real_game() {
    for seed in 0..10 {
        // The pipes do not depend on what the bird does.
        let reports = fly(seed, &[false; 1260]);
        let course = Vec::from_iter(reports.iter().map(|it| it.rects("pipe").collect()));
        let flaps = search(&course).unwrap_or_else(|| panic!("no way through seed {seed}"));

        let reports = fly(seed, &flaps);
        let events = Vec::from_iter(reports.iter().flat_map(Report::events));
        let count = |name: &str| events.iter().filter(|it| it.starts_with(name)).count();
        let counts = ["scored", "died:", "shield_broke"].map(count);
        assert_eq!(counts, [30, 0, 0], "seed {seed}");
    }
}

/// The narrowest gaps, at the highest and the lowest place, with every order of three in a row.
fn worst_course(pace: f32) -> Vec<Vec<Rect>> {
    let tops = [0, 0, 0, 1, 0, 1, 1, 1, 0, 0].map(|is_low| [150.0, 270.0][is_low]);
    let pipes_at = |tick: i32| {
        let pairs = (0..).zip(tops).flat_map(|(number, top)| {
            let x = 600.0 + 240.0 * number as f32 - (pace * tick as f32).floor();
            [top - 420.0, top + 140.0].map(|y| Rect::new(x, y, 48.0, 420.0))
        });
        pairs
            .filter(|pipe| (0.0..120.0).contains(&pipe.x))
            .collect()
    };
    (1..=(2900.0 / pace) as i32).map(pipes_at).collect()
}

#[test]
#[ignore = "searches every way to fly"]
fn the_worst_gaps_can_be_flown_at_top_pace_but_not_at_any_pace() {
    assert!(search(&worst_course(TOP_PACE)).is_some());
    assert!(search(&worst_course(40.0)).is_none());
}
