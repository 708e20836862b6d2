//! A round item that turns.

use std::f32::consts::TAU;

use chapter01::{CREAM, INK, ORANGE, fill_rect};
use chapter05::{Transform, draw_transformed};
use chapter07::GROUND_SPEED;
use chapter13::{Item, Kind};
use platform::{Canvas, Circle, Image, Rect, Result, Vec2};

/// A coin.
pub const COIN: Kind = Kind {
    label: "coin",
    event: "picked:coin",
    size: Vec2::new(24.0, 24.0),
    speed: GROUND_SPEED,
};

/// How far a coin turns for each pixel that it moves, in radians.
const TURN: f32 = 0.02;
/// A colour that shows on the bird, the coin and the sky.
const RED: u32 = 0xff_2e_3c;

/// Decodes the coin's picture.
pub fn coin_image() -> Result<Image> {
    let file = include_bytes!("../assets/coin.png");
    Image::from_sized_png("coin.png", file, COIN.size)
}

// ANCHOR: inner_circle
/// The largest circle that fits in the middle of `rect`.
pub fn inner_circle(rect: Rect) -> Circle {
    Circle {
        centre: rect.centre(),
        radius: rect.width.min(rect.height) / 2.0,
    }
}
// ANCHOR_END: inner_circle

// ANCHOR: draw_coin
/// Draws a coin, turning. A coin that is `excited` is ringed with sparks.
pub fn draw_coin(canvas: &mut Canvas, coin: &Item, excited: bool) {
    let centre = coin.rect().centre();
    let angle = coin.position.x * TURN;
    let transform = Transform {
        angle,
        ..Transform::centred(&coin.image, centre)
    };
    draw_transformed(canvas, &coin.image, transform);

    if excited {
        for spark in 0..8 {
            let (sin, cos) = (spark as f32 * TAU / 8.0 - angle).sin_cos();
            let (x, y) = (centre + Vec2::new(cos, sin) * 19.0).to_pixel();
            fill_rect(canvas, x - 3, y, 7, 1, ORANGE);
            fill_rect(canvas, x, y - 3, 1, 7, ORANGE);
            fill_rect(canvas, x - 1, y - 1, 3, 3, CREAM);
        }
    }
}
// ANCHOR_END: draw_coin

/// Draws a small red dot on `point`.
pub fn draw_dot(canvas: &mut Canvas, point: Vec2) {
    let (x, y) = point.to_pixel();
    fill_rect(canvas, x - 2, y - 2, 5, 5, INK);
    fill_rect(canvas, x - 1, y - 1, 3, 3, RED);
}
