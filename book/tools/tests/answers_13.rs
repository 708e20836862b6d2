//! The answers to chapter 13's challenges.

use chapter10::Gap;
use chapter12::overlaps;
use chapter13::{place_in_gap, touches};
use platform::{Rect, Vec2};

// ANCHOR: magnet
fn reach(bird: Rect, pull: f32) -> Rect {
    let pull = Vec2::new(pull, pull);
    Rect::at(bird.position() - pull, bird.size() + pull * 2.0)
}
// ANCHOR_END: magnet

const BIRD: Rect = Rect::new(80.0, 216.0, 32.0, 24.0);

#[test]
fn the_tests_differ_only_when_edges_meet() {
    let ticks = |side: f32, test: fn(Rect, Rect) -> bool| {
        let (size, top, height) = (Vec2::new(side, side), 200.0, 150.0);
        let start = place_in_gap(Gap { top, height }, size, 0.0);
        let item = |tick: u8| Rect::at(start - Vec2::new(4.0 * f32::from(tick), 0.0), size);
        (0..120).filter(|&tick| test(BIRD, item(tick))).count()
    };
    assert_eq!([ticks(20.0, touches), ticks(20.0, overlaps)], [13, 13]);
    assert_eq!([ticks(24.0, touches), ticks(24.0, overlaps)], [15, 13]);
}

#[test]
fn the_magnet_reaches_twenty_pixels_each_way() {
    let pulled = |x, y| touches(reach(BIRD, 20.0), Rect::new(x, y, 20.0, 20.0));
    assert!(pulled(132.0, 260.0) && pulled(40.0, 176.0));
    assert!(!pulled(133.0, 260.0) && !pulled(132.0, 261.0));
    assert!(!pulled(39.0, 176.0) && !pulled(40.0, 175.0));
}
