//! Recipes for particles. Change a number, and look.

use std::f32::consts::TAU;

use chapter01::{BLUE, CREAM, GOLD, ORANGE};
use chapter10::Generator;
use platform::Vec2;
use rand::RngExt;

use crate::{Particle, Particles};

const MINT: u32 = 0x5c_c9_ae;
const GREEN: u32 = 0x74_b2_4f;
const BROWN: u32 = 0x7d_52_40;
const RED: u32 = 0xd9_43_5a;

/// Particles that fly apart from one point.
pub struct Burst {
    count: usize,
    /// How fast the fastest leaves the others, in pixels a tick.
    speed: f32,
    /// A velocity that they all share.
    drift: Vec2,
    gravity: f32,
    /// The longest life.
    ticks: u32,
    colours: &'static [u32],
}

// ANCHOR: feathers
pub const FEATHERS: Burst = Burst {
    count: 28,
    speed: 4.5,
    drift: Vec2::new(-0.5, -2.0),
    gravity: 0.14,
    ticks: 55,
    colours: &[BLUE, BLUE, ORANGE, CREAM],
};
// ANCHOR_END: feathers
pub const PUFF: Burst = Burst {
    count: 3,
    speed: 0.9,
    drift: Vec2::new(-2.5, 1.2),
    gravity: 0.0,
    ticks: 13,
    colours: &[CREAM],
};
pub const SPARKS: Burst = Burst {
    count: 14,
    speed: 3.6,
    drift: Vec2::new(-1.0, -0.8),
    gravity: 0.1,
    ticks: 28,
    colours: &[GOLD, CREAM, GOLD],
};
pub const CRUMBS: Burst = Burst {
    count: 8,
    gravity: 0.25,
    colours: &[ORANGE, CREAM],
    ..SPARKS
};
pub const LEAVES: Burst = Burst {
    colours: &[GREEN, GREEN, BROWN, RED],
    ..SPARKS
};
pub const SHARDS: Burst = Burst {
    count: 22,
    speed: 5.5,
    colours: &[MINT, CREAM, MINT],
    ..SPARKS
};
pub const DUST: Burst = Burst {
    drift: Vec2::new(0.0, -3.5),
    gravity: 0.25,
    colours: &[BROWN, GREEN],
    ..SPARKS
};
pub const CONFETTI: Burst = Burst {
    count: 36,
    drift: Vec2::new(0.0, -1.0),
    gravity: 0.08,
    colours: &[GOLD, RED, MINT, BLUE, CREAM],
    ..FEATHERS
};

impl Burst {
    /// Sets the burst off at `position`.
    pub fn fire(&self, position: Vec2, particles: &mut Particles, generator: &mut Generator) {
        for &colour in self.colours.iter().cycle().take(self.count) {
            let (sin, cos) = generator.random_range(0.0..TAU).sin_cos();
            let speed = self.speed * generator.random_range(0.4..1.0);
            particles.add(Particle {
                position,
                velocity: self.drift + Vec2::new(cos, sin) * speed,
                gravity: self.gravity,
                ticks_left: generator.random_range(self.ticks / 2..=self.ticks),
                colour,
            });
        }
    }
}
