//! A burst of sparks where an item was. It is one more reader of pickups.

use std::f32::consts::TAU;

use chapter01::{CREAM, GOLD, INK, fill_rect};
use chapter12::Events;
use chapter13::Pickup;
use platform::{Canvas, Vec2};

/// How long a burst lasts, in ticks.
const BURST_TICKS: u32 = 16;
const SPARKS: u32 = 8;
/// The ring's first radius, and what each tick adds to it, in pixels.
const FIRST_RADIUS: f32 = 10.0;
const SPREAD: f32 = 1.5;

/// The burst of the latest pickup.
#[derive(Debug, Default)]
pub struct Sparkle {
    centre: Vec2,
    ticks_left: u32,
}

impl Sparkle {
    // ANCHOR: listen
    /// One tick: the burst ages, and a pickup starts a new one.
    pub fn listen(&mut self, pickups: &Events<Pickup>) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        for pickup in pickups.read() {
            self.centre = pickup.position + pickup.kind.size / 2.0;
            self.ticks_left = BURST_TICKS;
        }
    }
    // ANCHOR_END: listen

    /// Draws a ring of sparks that spread as they shrink.
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.ticks_left == 0 {
            return;
        }
        let radius = FIRST_RADIUS + SPREAD * (BURST_TICKS - self.ticks_left) as f32;
        // A spark loses a pixel every four ticks, and ends two wide.
        let side = 2 + self.ticks_left as i32 / 4;
        for spark in 0..SPARKS {
            let (sin, cos) = (spark as f32 * TAU / SPARKS as f32).sin_cos();
            let (x, y) = (self.centre + Vec2::new(cos, sin) * radius).to_pixel();
            let (x, y) = (x - side / 2, y - side / 2);
            let colour = if spark % 2 == 0 { GOLD } else { CREAM };
            fill_rect(canvas, x - 1, y - 1, side + 2, side + 2, INK);
            fill_rect(canvas, x, y, side, side, colour);
        }
    }
}
