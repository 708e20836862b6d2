//! An item that moves further in one tick than the bird is wide.

use chapter01::{CREAM, GOLD, fill_rect};
use chapter13::{Item, Kind};
use platform::{Canvas, Rect, Vec2};

use crate::time_of_impact;

// ANCHOR: gnat
/// A gnat.
pub const GNAT: Kind = Kind {
    label: "gnat",
    event: "picked:gnat",
    size: Vec2::new(6.0, 6.0),
    speed: 60.0,
};
// ANCHOR_END: gnat

// ANCHOR: gnat_impact
/// When, during the tick that has just been played, the bird met the gnat.
///
/// The bird's box went from `bird_before` to `bird_after`. The gnat has already
/// made its move, too.
pub fn gnat_impact(bird_before: Rect, bird_after: Rect, gnat: &Item) -> Option<f32> {
    let bird_move = bird_after.position() - bird_before.position();
    let gnat_move = Vec2::new(-gnat.kind.speed, 0.0);
    time_of_impact(bird_before, bird_move, box_before(gnat), gnat_move)
}

/// The gnat's box before its last move.
pub fn box_before(gnat: &Item) -> Rect {
    let back = Vec2::new(gnat.kind.speed, 0.0);
    Rect::at(gnat.position + back, gnat.kind.size)
}
// ANCHOR_END: gnat_impact

/// Draws the way that a gnat has come on this tick, so that the eye can follow.
pub fn draw_streak(canvas: &mut Canvas, gnat: &Item) {
    let (x, y) = gnat.rect().centre().to_pixel();
    let length = gnat.kind.speed as i32;
    fill_rect(canvas, x + 3, y - 1, length, 2, CREAM);
    fill_rect(canvas, x + 3, y - 2, length / 3, 4, GOLD);
}
