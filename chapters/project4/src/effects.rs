//! What the news sounds and looks like. Nothing here can change the game.

use chapter01::{CREAM, GOLD, fill_rect};
use chapter10::Generator;
use chapter18::Wave::{Noise, Square, Triangle};
use chapter18::{CHIME, CRASH, Mixer, Note};
use chapter19::{Particle, Particles};
use chapter22::to_screen;
use platform::{Canvas, Rect, Vec2};
use rand::{RngExt, SeedableRng};

use crate::event::Event;
use crate::robot::Robot;

const HOP: &[Note] = &[Note::new(Triangle, 262.0, 0.12).slide_to(523.3, 0.1)];
const WHOOSH: &[Note] = &[Note::new(Noise, 30.0, 0.18).volume(0.1)];
const FANFARE: &[Note] = &[
    Note::new(Square, 392.0, 0.12).volume(0.07),
    Note::new(Square, 523.3, 0.12).volume(0.07).after(0.12),
    Note::new(Square, 784.0, 0.45).volume(0.07).after(0.24),
];
const GEM: u32 = 0x5c_e8_dc;
const RUST: u32 = 0xf0_80_38;

pub struct Effects {
    pub mixer: Mixer,
    particles: Particles,
    generator: Generator,
}

impl Effects {
    pub fn new(seed: u64) -> Effects {
        Effects {
            mixer: Mixer::silent(),
            particles: Particles::empty(),
            generator: Generator::seed_from_u64(seed),
        }
    }

    /// One tick: old effects age, and the news starts others.
    pub fn listen(&mut self, events: &[Event], robot: &Robot) {
        self.particles.advance();
        if robot.dash.is_on() {
            self.scatter(robot.rect(), CREAM, 2, 0.2);
            self.scatter(robot.rect(), GOLD, 2, 0.2);
        }
        for event in events {
            let (sound, colour, count) = match event {
                Event::Jumped => (HOP, CREAM, 0),
                Event::Dashed => (WHOOSH, CREAM, 6),
                Event::Recharged => (CHIME, GEM, 14),
                Event::Spiked | Event::Fell => (CRASH, RUST, 20),
                Event::ReachedGoal => (FANFARE, GOLD, 24),
            };
            self.mixer.play(sound);
            self.scatter(robot.rect(), colour, count, 1.5);
        }
    }

    /// Throws sparks from all over a box, at up to `speed` each way.
    fn scatter(&mut self, from: Rect, colour: u32, count: u32, speed: f32) {
        for _ in 0..count {
            let mut between = |low, high| self.generator.random_range(low..high);
            self.particles.add(Particle {
                position: Vec2::new(
                    between(from.x, from.right()),
                    between(from.y, from.bottom()),
                ),
                velocity: Vec2::new(between(-speed, speed), between(-speed, speed)),
                gravity: speed / 30.0,
                ticks_left: self.generator.random_range(10..=24),
                colour,
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, top_left: Vec2) {
        for spark in self.particles.alive() {
            let side = if spark.ticks_left > 6 { 2 } else { 1 };
            let (x, y) = to_screen(spark.position, top_left);
            fill_rect(canvas, x, y, side, side, spark.colour);
        }
    }
}
