//! The code in the answers to chapter 03's challenges.

use chapter01::{BIRD_SIZE, BIRD_START, GROUND_TOP};
use chapter03::move_towards;
use platform::{Vec2, WIDTH};

// ANCHOR: in_sight
fn in_sight(target: Vec2) -> Vec2 {
    Vec2::new(
        target.x.clamp(0.0, WIDTH as f32 - BIRD_SIZE.x),
        target.y.clamp(0.0, GROUND_TOP as f32 - BIRD_SIZE.y),
    )
}
// ANCHOR_END: in_sight

// ANCHOR: glide
fn glide(position: Vec2, target: Vec2) -> Vec2 {
    let distance = (target - position).length();
    move_towards(position, target, (distance / 10.0).max(0.5))
}
// ANCHOR_END: glide

/// The frames until the bird is within a hundredth of a pixel of (260, 448).
fn frames_to_arrive(fly: fn(Vec2, Vec2) -> Vec2) -> Option<usize> {
    let target = Vec2::new(260.0, 448.0);
    let flight = std::iter::successors(Some(BIRD_START), |&at| Some(fly(at, target)));
    flight
        .take(1000)
        .position(|at| (target - at).length() < 0.01)
}

#[test]
fn the_flight_takes_100_frames() {
    assert_eq!(
        frames_to_arrive(|at, target| move_towards(at, target, 3.0)),
        Some(100)
    );
}

#[test]
fn a_target_stays_in_sight() {
    assert_eq!(in_sight(Vec2::new(-16.0, -12.0)), Vec2::ZERO);
    assert_eq!(in_sight(Vec2::new(343.0, 627.0)), Vec2::new(328.0, 504.0));
    assert_eq!(in_sight(BIRD_START), BIRD_START);
}

#[test]
fn a_glide_takes_49_frames() {
    assert_eq!(frames_to_arrive(glide), Some(49));
}
