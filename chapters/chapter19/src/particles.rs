//! Many small things with short lives, in room that is set aside once.

use chapter01::{INK, fill_rect};
use platform::{Canvas, Vec2};

// ANCHOR: particle
/// The most particles that are ever alive at once.
const MOST_PARTICLES: usize = 100;

/// A speck of colour. It touches nothing, and nothing touches it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// Its middle.
    pub position: Vec2,
    /// In pixels a tick.
    pub velocity: Vec2,
    /// What each tick adds to its downward speed.
    pub gravity: f32,
    /// How many more ticks it lives: at least 1.
    pub ticks_left: u32,
    /// `0x00RRGGBB`.
    pub colour: u32,
}

/// A pool of particles.
#[derive(Debug)]
pub struct Particles {
    alive: Vec<Particle>,
}

impl Particles {
    /// No particles yet, but room for them all.
    pub fn empty() -> Particles {
        Particles {
            alive: Vec::with_capacity(MOST_PARTICLES),
        }
    }
    // ANCHOR_END: particle

    // ANCHOR: life
    /// Brings a particle to life.
    pub fn add(&mut self, particle: Particle) {
        if self.alive.len() < MOST_PARTICLES {
            self.alive.push(particle);
        } else if let Some(faintest) = self.alive.iter_mut().min_by_key(|it| it.ticks_left) {
            *faintest = particle;
        }
    }

    /// One tick for every particle.
    pub fn advance(&mut self) {
        for particle in &mut self.alive {
            particle.velocity.y += particle.gravity;
            particle.position += particle.velocity;
            particle.ticks_left -= 1;
        }
        self.alive.retain(|particle| particle.ticks_left > 0);
    }
    // ANCHOR_END: life

    /// The living particles, in no special order.
    pub fn alive(&self) -> &[Particle] {
        &self.alive
    }

    /// Draws each as a chip that shrinks as its time runs out.
    pub fn draw(&self, canvas: &mut Canvas) {
        for particle in &self.alive {
            // It loses a pixel every five ticks, from six wide down to two.
            let side = (2 + particle.ticks_left / 5).min(6) as i32;
            let (x, y) = particle.position.to_pixel();
            let (x, y) = (x - side / 2, y - side / 2);
            // An outline with no corners, so that it shows against anything.
            if side > 2 {
                fill_rect(canvas, x - 1, y, side + 2, side, INK);
                fill_rect(canvas, x, y - 1, side, side + 2, INK);
            }
            fill_rect(canvas, x, y, side, side, particle.colour);
        }
    }
}
