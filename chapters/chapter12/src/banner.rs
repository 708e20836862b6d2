//! Telling the player what happened.

use chapter01::{GOLD, INK, fill_rect};
use platform::{Canvas, TextStyle, WIDTH, draw_text};

use crate::Pause;

// ANCHOR: draw_banner
/// Draws the cause of death across the screen, if the game is paused.
pub fn draw_banner(canvas: &mut Canvas, pause: &Pause) {
    let Some(death) = pause.cause() else {
        return;
    };
    // On the ground, where it can never hide the bird.
    fill_rect(canvas, 0, 538, WIDTH, 50, GOLD);
    fill_rect(canvas, 0, 540, WIDTH, 46, INK);
    let (large, small) = (TextStyle::centred(3).colour(GOLD), TextStyle::centred(1));
    draw_text(canvas, death.message(), WIDTH / 2, 542, large);
    draw_text(canvas, "Enter to fly again", WIDTH / 2, 574, small);
}
// ANCHOR_END: draw_banner
