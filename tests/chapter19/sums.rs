//! Particles and distances, each worked out in one sum and not tick by tick.

use chapter19::Particle;
use platform::Vec2;

/// The position, velocity and ticks left of a particle after `ticks` ticks, if it lives.
pub fn particle_after(it: Particle, ticks: u32) -> Option<(Vec2, Vec2, u32)> {
    // After n ticks, gravity has counted 1 + 2 + ... + n times in the position.
    let (n, pull) = (ticks as f32, Vec2::new(0.0, it.gravity));
    let position = it.position + it.velocity * n + pull * (n * (n + 1.0) / 2.0);
    (ticks < it.ticks_left).then(|| (position, it.velocity + pull * n, it.ticks_left - ticks))
}

/// What an odometer gives. It counts in 4096ths of a pixel, from the very start.
pub fn steps_and_spare(rolls: &[f32]) -> (Vec<u32>, f32) {
    let (mut total, step) = (0, 4 * 4096);
    let steps = Vec::from_iter(rolls.iter().map(|pixels| {
        let before = total / step;
        total += (pixels * 4096.0) as u32;
        total / step - before
    }));
    (steps, (total % step) as f32 / 4096.0)
}
