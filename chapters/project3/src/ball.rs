//! How the ball leaves the paddle. Its flight is chapter 20's.

use chapter20::Ball;
use platform::{Rect, Vec2};

const SIDE: f32 = 10.0;
/// How far it goes across for each pixel up, at a lean of 1.
const WIDEST_SLOPE: f32 = 1.5;

/// A ball at rest, just over the middle of the paddle.
pub fn resting_on(paddle: Rect) -> Ball {
    Ball {
        rect: Rect::new(
            paddle.centre().x - SIDE / 2.0,
            paddle.y - SIDE - 1.0,
            SIDE,
            SIDE,
        ),
        velocity: Vec2::ZERO,
    }
}

// ANCHOR: aim
/// Where the ball is along the paddle: from -1 at its left end to 1 at its right.
pub fn lean(ball: Rect, paddle: Rect) -> f32 {
    let from_middle = ball.centre().x - paddle.centre().x;
    (from_middle / (paddle.width / 2.0)).clamp(-1.0, 1.0)
}

/// The velocity of a ball that leaves the paddle.
pub fn aim(lean: f32, speed: f32) -> Vec2 {
    let way = Vec2::new(lean * WIDEST_SLOPE, -1.0);
    way / way.length() * speed
}
// ANCHOR_END: aim
