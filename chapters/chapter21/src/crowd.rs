//! The balls at the start: bands of small ones, and a few large ones to stir them.

use chapter01::CREAM;
use chapter10::Generator;
use platform::{Circle, Rect, Vec2};
use rand::{RngExt, SeedableRng};

use crate::ball::Ball;

/// Where the balls stay: all of the world below the panel.
pub const FIELD: Rect = Rect::new(0.0, 48.0, 640.0, 312.0);

/// The first balls of a crowd: each one's circle, and its move in a tick.
pub const LARGE: [(Circle, Vec2); 3] = [
    (Circle::new(130.0, 130.0, 26.0), Vec2::new(1.3, 0.5)),
    (Circle::new(520.0, 260.0, 19.0), Vec2::new(-1.4, -0.6)),
    (Circle::new(300.0, 290.0, 13.0), Vec2::new(1.1, -1.1)),
];

/// The radius of all the rest, in pixels.
const RADIUS: f32 = 2.0;
/// The most that one of them starts with on each axis, in pixels a tick.
const SPEED: f32 = 0.7;
/// Their colours, by where they start, from the left.
const BANDS: [u32; 6] = [
    0xf2_5c_78, 0xf2_8a_3c, 0xff_c9_4d, 0x6c_cf_7f, 0x45_b5_e0, 0x9a_7c_f0,
];

/// `count` balls, the large ones among them, in places that the seed decides.
pub fn crowd(seed: u64, count: usize) -> Vec<Ball> {
    let mut generator = Generator::seed_from_u64(seed);
    let mut balls = Vec::from(LARGE.map(|(circle, velocity)| Ball {
        circle,
        velocity,
        colour: CREAM,
    }));
    balls.resize_with(count, || small_ball(&mut generator));
    balls
}

fn small_ball(generator: &mut Generator) -> Ball {
    let x = generator.random_range(FIELD.x + RADIUS..FIELD.right() - RADIUS);
    let y = generator.random_range(FIELD.y + RADIUS..FIELD.bottom() - RADIUS);
    let mut speed = || generator.random_range(-SPEED..SPEED);
    let band = (x - FIELD.x) / FIELD.width * BANDS.len() as f32;
    Ball {
        circle: Circle::new(x, y, RADIUS),
        velocity: Vec2::new(speed(), speed()),
        colour: BANDS[band as usize],
    }
}
