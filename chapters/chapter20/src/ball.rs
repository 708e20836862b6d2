//! A box that bounces.

use platform::{Rect, Vec2};

use crate::{Hit, advance, bounce, moved, push_out};

// ANCHOR: ball
/// The most bounces in one tick. A ball in a tight gap could make any number.
pub const MOST_HITS: usize = 16;

/// A ball. Its hitbox is a box, however round it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    /// Where it is.
    pub rect: Rect,
    /// In pixels a tick.
    pub velocity: Vec2,
}
// ANCHOR_END: ball

impl Ball {
    // ANCHOR: rebound
    /// Gets out of a solid that overlaps the ball, and bounces off it. Says
    /// whether there was an overlap.
    pub fn rebound(&mut self, solid: Rect) -> bool {
        let Some(push) = push_out(self.rect, solid) else {
            return false;
        };
        self.rect = moved(self.rect, push);
        self.velocity = bounce(self.velocity, push / push.length());
        true
    }
    // ANCHOR_END: rebound

    // ANCHOR: fly
    /// Flies for one tick among still solids, and tells `on_hit` of each bounce.
    pub fn fly(&mut self, solids: &[Rect], mut on_hit: impl FnMut(Hit)) {
        let mut time_left = 1.0;
        for _ in 0..MOST_HITS {
            let Some(hit) = advance(&mut self.rect, self.velocity * time_left, solids) else {
                return;
            };
            self.velocity = bounce(self.velocity, hit.normal);
            time_left *= 1.0 - hit.time;
            on_hit(hit);
        }
    }
    // ANCHOR_END: fly
}
