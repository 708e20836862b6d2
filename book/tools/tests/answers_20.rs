//! The code in the answers to chapter 20's challenges.

use chapter20::{Ball, bounce, dot};
use platform::{Rect, Vec2};

// ANCHOR: aim
/// The velocity of a ball that has just hit the top of the paddle.
fn aimed(ball: Rect, paddle: Rect, speed: f32) -> Vec2 {
    let lean = (ball.centre().x - paddle.centre().x) / (paddle.width / 2.0);
    let way = Vec2::new(lean.clamp(-1.0, 1.0), -1.0);
    way / way.length() * speed
}
// ANCHOR_END: aim

// ANCHOR: soft
fn soft_bounce(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2 {
    let inward_part = normal * dot(velocity, normal).min(0.0);
    velocity - inward_part * (1.0 + restitution)
}
// ANCHOR_END: soft

#[test]
fn the_paddle_aims_and_keeps_the_speed() {
    let paddle = Rect::new(100.0, 300.0, 72.0, 12.0);
    let slant = 5.0 * std::f32::consts::FRAC_1_SQRT_2;
    for (x, expected) in [
        (131.0, Vec2::new(0.0, -5.0)),
        (158.0, Vec2::new(3.0, -4.0)),
        (167.0, Vec2::new(slant, -slant)),
        (91.0, Vec2::new(-slant, -slant)),
    ] {
        let velocity = aimed(Rect::new(x, 290.0, 10.0, 10.0), paddle, 5.0);
        assert!((velocity - expected).length() < 0.001, "{x}: {velocity:?}");
    }
}

#[test]
fn restitution_runs_from_a_slide_to_a_bounce() {
    let (velocity, floor) = (Vec2::new(3.0, 4.0), Vec2::new(0.0, -1.0));
    assert_eq!(soft_bounce(velocity, floor, 1.0), bounce(velocity, floor));
    assert_eq!(soft_bounce(velocity, floor, 0.5), Vec2::new(3.0, -2.0));
    assert_eq!(soft_bounce(velocity, floor, 0.0), Vec2::new(3.0, 0.0));
}

#[test]
fn pushing_out_is_safe_below_13() {
    let wall = Rect::new(624.0, 0.0, 16.0, 360.0);
    let after = |speed: f32| {
        let mut ball = Ball {
            rect: Rect::new(614.0 + speed, 100.0, 10.0, 10.0),
            velocity: Vec2::new(speed, 0.0),
        };
        (ball.rebound(wall), ball.rect.x)
    };
    assert_eq!(after(12.75), (true, 614.0));
    assert_eq!(after(13.25), (true, 640.0));
    assert_eq!(after(26.0), (false, 640.0));
}
