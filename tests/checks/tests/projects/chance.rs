//! Counting a game's random choices tells a fair chance from its rivals.

use fledgling_checks::Dice;
use fledgling_checks::outside::{Evidence, weigh};

/// How many of 1,000 games, each with one chance in `times`, end with `verdict`.
fn games_judged(times: i32, verdict: Evidence) -> usize {
    let judge = |seed| {
        let (mut dice, mut count) = (Dice::new(seed), 0);
        let mut weighings = (1..=150).map(|round| {
            count += (0..30).filter(|_| dice.one_in(times)).count() as u32;
            weigh(count, round * 30, 0.25, [0.2, 1.0 / 3.0])
        });
        weighings.find(|it| *it != Evidence::Unclear)
    };
    (0..1000)
        .filter(|&seed| judge(seed) == Some(verdict))
        .count()
}

#[test]
fn a_fair_game_is_never_called_unfair() {
    assert_eq!(games_judged(4, Evidence::Unfair), 0);
    assert!(games_judged(4, Evidence::Fair) > 990);
}

#[test]
fn a_near_miss_is_nearly_always_caught() {
    for times in [3, 5] {
        let caught = games_judged(times, Evidence::Unfair);
        assert!(caught >= 970, "1 in {times}: {caught} caught");
    }
}
