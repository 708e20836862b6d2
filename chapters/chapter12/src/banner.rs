//! Telling the player what happened.

use chapter01::{GOLD, INK, fill_rect};
use platform::{Canvas, TextStyle, WIDTH, draw_text, keys_or_touch};

use crate::Pause;

// ANCHOR: draw_banner
/// Draws the cause of death across the screen, if the game is paused.
pub fn draw_banner(canvas: &mut Canvas, pause: &Pause) {
    let Some(death) = pause.cause() else {
        return;
    };
    let (advice, scale) = keys_or_touch(("Enter to fly again", 1), ("Tap to fly again", 2));
    // On the ground, where it can never hide the bird.
    fill_rect(canvas, 0, 538, WIDTH, 40 + 10 * scale, GOLD);
    fill_rect(canvas, 0, 540, WIDTH, 36 + 10 * scale, INK);
    let large = TextStyle::centred(3).colour(GOLD);
    draw_text(canvas, death.message(), WIDTH / 2, 542, large);
    draw_text(canvas, advice, WIDTH / 2, 574, TextStyle::centred(scale));
}
// ANCHOR_END: draw_banner
