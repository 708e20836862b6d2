//! The flash and the fall. They are only drawn: the world itself has stopped.

use chapter01::CREAM;
use chapter05::blend;
use chapter08::Bird;
use chapter12::DEATH_LINE;
use platform::{Canvas, Vec2};

use crate::Poses;

// ANCHOR: effects
/// How long the flash takes to fade, in ticks.
const FLASH_TICKS: u32 = 10;
/// The flash's alpha at its start.
const FLASH_ALPHA: u32 = 200;
/// What each tick adds to the speed of a dead bird, in pixels a tick.
const DEAD_GRAVITY: f32 = 0.6;

/// Lays a fading sheet of light over the canvas, `ticks` after the death.
pub fn draw_flash(canvas: &mut Canvas, ticks: u32) {
    if ticks < FLASH_TICKS {
        let alpha = FLASH_ALPHA * (FLASH_TICKS - ticks) / FLASH_TICKS;
        for pixel in &mut canvas.pixels {
            *pixel = blend(*pixel, (alpha << 24) | CREAM);
        }
    }
}

/// Draws the bird on its way to the ground, `ticks` after the death.
pub fn draw_fall(canvas: &mut Canvas, bird: &Bird, poses: &Poses, ticks: u32) {
    // After a second there is nothing left to fall or to turn.
    let time = ticks.min(60) as f32;
    let room = DEATH_LINE - bird.rect().bottom();
    let drop = (DEAD_GRAVITY * time * time / 2.0).min(room);
    // Its nose turns down as it falls.
    let pose = poses.get(bird.age, bird.speed + DEAD_GRAVITY * time);
    pose.draw(canvas, bird.rect().centre() + Vec2::new(0.0, drop));
}
// ANCHOR_END: effects
