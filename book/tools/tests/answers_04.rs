//! The code in the answers to chapter 04's challenges.

use std::time::Duration;

use chapter04::FixedStep;
use platform::{App, Game, Input, Options, Session, Timestep};

// ANCHOR: slow_motion
#[derive(Default)]
struct SlowMotion {
    normal: FixedStep,
}

impl Timestep for SlowMotion {
    fn frame(&mut self, game: &mut dyn Game, input: &Input, elapsed: Duration) {
        self.normal.frame(game, input, elapsed / 2);
    }
}
// ANCHOR_END: slow_motion

// ANCHOR: fall
fn depth_after_a_second(hertz: u32) -> f32 {
    let seconds = 1.0 / hertz as f32;
    let (mut speed, mut depth) = (0.0, 0.0);
    for _ in 0..hertz {
        speed += 900.0 * seconds;
        depth += speed * seconds;
    }
    depth
}
// ANCHOR_END: fall

fn ticks_in_a_second(app: App, hertz: u32) -> u64 {
    let mut session = Session::new(app, Options::default()).unwrap();
    for _ in 0..hertz {
        session
            .frame(&Input::NONE, Duration::from_secs(1) / hertz)
            .unwrap();
    }
    session.ticks()
}

#[test]
fn four_frames_a_second_keep_true_time() {
    let ticks = [4, 3, 2].map(|hertz| ticks_in_a_second(chapter04::app(), hertz));
    assert_eq!(ticks, [60, 45, 30]);
}

#[test]
fn slow_motion_halves_the_ticks() {
    let app = chapter04::app().timestep(SlowMotion::default);
    assert_eq!(ticks_in_a_second(app, 50), 30);
}

#[test]
fn a_variable_timestep_falls_differently_on_each_display() {
    for (hertz, depth) in [(30, 465.0), (60, 457.5), (144, 453.125)] {
        assert!(
            (depth_after_a_second(hertz) - depth).abs() < 0.01,
            "{hertz} Hz"
        );
    }
}
