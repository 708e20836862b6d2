//! What every thing in the game can do.

use platform::{Canvas, Report, Vec2};

// ANCHOR: trait
/// A thing in the game.
///
/// Its life is `new`, then `update` and `draw` many times, then `Drop`. Only
/// the middle two belong here: Rust has the others already.
pub trait GameObject {
    /// Where its top left corner is.
    fn position(&self) -> Vec2;

    /// Moves it on by one tick.
    fn update(&mut self) {}

    /// Draws it with its top left corner at `at` on the canvas.
    fn draw(&self, _canvas: &mut Canvas, _at: Vec2) {}

    /// Reports its shapes, with its top left corner at `at`.
    fn inspect(&self, _report: &mut Report, _at: Vec2) {}

    /// Is its life over?
    fn is_finished(&self) -> bool {
        false
    }
}
// ANCHOR_END: trait
