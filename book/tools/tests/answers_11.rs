//! The answers to chapter 11's challenges.

use chapter07::GROUND_SPEED;
use chapter09::{Group, update_tree};
use chapter10::{Gap, PipeArt, PipePair};
use chapter11::{Pool, retire};
use platform::{Vec2, WIDTH};

// ANCHOR: warm
fn warm_pool(art: &PipeArt, pairs: u32) -> Pool<PipePair> {
    let (top, height) = (200.0, 150.0);
    let mut pool = Pool::empty();
    for _ in 0..pairs {
        pool.put(PipePair::new(art, Gap { top, height }));
    }
    pool
}
// ANCHOR_END: warm

// ANCHOR: reset
fn reset(pair: &mut PipePair, gap: Gap) {
    let PipePair {
        position,
        speed,
        upper: _,
        lower: _,
    } = pair;
    position.x = WIDTH as f32;
    *speed = GROUND_SPEED;
    // This places both pipes, which keep their pictures.
    pair.set_gap(gap);
}
// ANCHOR_END: reset

const GAP: Gap = Gap {
    top: 260.0,
    height: 175.0,
};

/// How many pairs are made in 1,000 ticks, with `spare` at the start and one due every `period`.
fn created(period: u32, spare: u32) -> u32 {
    let art = PipeArt::load().unwrap();
    let (mut pairs, mut pool, mut created) = (Group::empty(), warm_pool(&art, spare), 0);
    for tick in 1..=1000 {
        update_tree(&mut pairs);
        retire(&mut pairs, &mut pool);
        if tick % period == 0 {
            let mut pair = pool.take(|| {
                created += 1;
                PipePair::new(&art, GAP)
            });
            reset(&mut pair, GAP);
            pairs.add(pair);
        }
    }
    created
}

#[test]
fn the_pool_grows_to_the_busiest_moment() {
    assert_eq!(
        [60, 51, 50, 30].map(|period| created(period, 0)),
        [2, 2, 3, 4]
    );
}

#[test]
fn a_warm_pool_makes_nothing_in_play() {
    assert_eq!([1, 2].map(|spare| created(60, spare)), [1, 0]);
}

#[test]
fn the_careful_reset_resets() {
    let mut pair = warm_pool(&PipeArt::load().unwrap(), 1).take(|| unreachable!());
    (pair.position.x, pair.speed) = (-48.0, 7.0);
    reset(&mut pair, GAP);
    assert_eq!((pair.position, pair.speed), (Vec2::new(360.0, 260.0), 4.0));
    assert_eq!(pair.lower.position.y, 175.0);
}
