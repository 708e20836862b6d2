//! What the player is told.

use chapter01::GOLD;
use platform::{Canvas, TextStyle, draw_text};

use crate::WIDTH;

/// The score, and beside it what the last brick of a streak was worth.
pub fn draw_score(canvas: &mut Canvas, score: u32, streak: u32) {
    draw_text(canvas, score, WIDTH / 2, 4, TextStyle::centred(2));
    if streak > 1 {
        let style = TextStyle::left(2).colour(GOLD);
        draw_text(canvas, format_args!("+{streak}"), WIDTH / 2 + 30, 4, style);
    }
}
