//! What the player is told.

use chapter01::{CREAM, GOLD, fill_rect};
use platform::{Canvas, TextStyle, WIDTH, draw_text};

/// The score as a number, and as a jar with a light for each catch.
pub fn draw_score(canvas: &mut Canvas, score: u32) {
    draw_text(canvas, score, WIDTH / 2, 28, TextStyle::centred(4));
    fill_rect(canvas, 156, 574, 48, 56, 0x7f_a8_c9); // glass
    fill_rect(canvas, 158, 576, 44, 51, 0x24_40_5c);
    fill_rect(canvas, 160, 566, 40, 8, 0xa8_6a_48); // lid
    for light in 0..score.min(30) as i32 {
        let (x, y) = (161 + light * 23 % 34, 619 - light * 17 % 41);
        fill_rect(canvas, x, y, 5, 5, GOLD);
        fill_rect(canvas, x + 1, y + 1, 3, 3, CREAM);
    }
}
