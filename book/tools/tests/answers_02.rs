//! The code in the answers to chapter 02's challenges.

use chapter02::{Keyframe, ease_in_out, sample};

// ANCHOR: rest
const BOB: [Keyframe; 4] = [
    Keyframe::new(0.0, 208.0),
    Keyframe::new(50.0, 368.0),
    Keyframe::new(70.0, 368.0),
    Keyframe::new(120.0, 208.0),
];
// ANCHOR_END: rest

// ANCHOR: ease_out
fn ease_out(t: f32) -> f32 {
    let left = 1.0 - t;
    1.0 - left * left
}
// ANCHOR_END: ease_out

#[test]
fn the_bird_rests_for_20_frames() {
    let resting = |frame: &i32| sample(&BOB, *frame as f32, ease_in_out) == 368.0;
    assert!((0..=120).filter(resting).eq(50..=70));
}

#[test]
fn ease_out_is_ahead_at_half_time() {
    assert_eq!([0.0, 0.5, 1.0].map(ease_out), [0.0, 0.75, 1.0]);
}

#[test]
fn the_eased_bird_reaches_4_pixels_a_frame() {
    let depth = |frame: i32| 160.0 * ease_in_out(frame as f32 / 60.0);
    let speeds = (0..60).map(|frame| depth(frame + 1) - depth(frame));
    assert!((speeds.fold(0.0, f32::max) - 4.0).abs() < 0.01);
}
