//! Particles, and pools that have had them for some ticks.

use chapter19::{Particle, Particles};
use platform::Vec2;

/// Its colour serves as its name.
pub fn particle(colour: u32, ticks_left: u32) -> Particle {
    Particle {
        position: Vec2::new(100.0, 50.0),
        velocity: Vec2::new(1.5, -2.0),
        gravity: 0.25,
        ticks_left,
        colour,
    }
}

pub fn after(particles: &[Particle], ticks: u32) -> Particles {
    let mut pool = Particles::empty();
    particles.iter().for_each(|&particle| pool.add(particle));
    (0..ticks).for_each(|_| pool.advance());
    pool
}

pub fn colours(pool: &Particles) -> Vec<u32> {
    let mut colours = Vec::from_iter(pool.alive().iter().map(|it| it.colour));
    colours.sort();
    colours
}
