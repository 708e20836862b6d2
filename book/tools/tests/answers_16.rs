//! The code in the answers to chapter 16's challenges.

use chapter13::touches;
use chapter16::{Times, time_of_impact, touch_times};
use platform::{Rect, Vec2};

// ANCHOR: broad_phase
/// The smallest box that holds `rect` all through its move.
fn path_box(rect: Rect, by: Vec2) -> Rect {
    Rect::new(
        rect.x + by.x.min(0.0),
        rect.y + by.y.min(0.0),
        rect.width + by.x.abs(),
        rect.height + by.y.abs(),
    )
}

fn may_hit(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> bool {
    touches(path_box(a, a_move), path_box(b, b_move))
}
// ANCHOR_END: broad_phase

// ANCHOR: side
fn met_side_to_side(x: Times, y: Times) -> bool {
    x.enter > y.enter
}
// ANCHOR_END: side

fn square(x: f32, y: f32) -> Rect {
    Rect::new(x, y, 10.0, 10.0)
}

#[test]
fn the_broad_phase_rules_out_only_misses() {
    let steps = [-40.0, -10.0, 0.0, 25.0];
    let points = || steps.iter().flat_map(|&x| steps.map(|y| Vec2::new(x, y)));
    let (a, mut ruled_out) = (square(0.0, 0.0), 0);
    for b in points().map(|corner| square(corner.x, corner.y)) {
        for a_move in points() {
            for b_move in points().filter(|&b_move| !may_hit(a, a_move, b, b_move)) {
                assert_eq!(time_of_impact(a, a_move, b, b_move), None);
                ruled_out += 1;
            }
        }
    }
    assert!(ruled_out > 1000, "{ruled_out}");
}

#[test]
fn the_broad_phase_lets_a_diagonal_miss_through() {
    let (a, by, b) = (square(0.0, 0.0), Vec2::new(80.0, 80.0), square(20.0, 60.0));
    assert!(may_hit(a, by, b, Vec2::ZERO));
    assert_eq!(time_of_impact(a, by, b, Vec2::ZERO), None);
}

#[test]
fn the_plain_test_is_safe_up_to_38() {
    let bird = Rect::new(80.0, 0.0, 32.0, 24.0);
    let seen = |start: f32, speed: f32| {
        (0..20).any(|tick| touches(bird, Rect::new(start - speed * tick as f32, 9.0, 6.0, 6.0)))
    };
    assert!((0..400).all(|quarters| seen(360.0 + quarters as f32 / 4.0, 38.0)));
    assert!(!seen(112.25, 38.5));
    assert_eq!((360..420).filter(|&x| seen(x as f32, 60.0)).count(), 39);
}

#[test]
fn the_later_axis_names_the_side() {
    let times = |start: f32| touch_times(0.0, 10.0, start, start + 10.0, 40.0).unwrap();
    assert!(met_side_to_side(times(30.0), times(20.0)));
    assert!(!met_side_to_side(times(20.0), times(30.0)));
}
