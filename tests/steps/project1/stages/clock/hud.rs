//! What the player is told.

use chapter01::{CREAM, GOLD, INK, ORANGE, fill_rect};
use platform::{Canvas, TextStyle, Vec2, WIDTH, draw_text};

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

/// What a miss has cost, just above the finger that made it.
pub fn draw_miss(canvas: &mut Canvas, point: Vec2) {
    let (x, y) = point.to_pixel();
    let (x, y) = (x.clamp(60, WIDTH - 60), (y - 40).max(70));
    draw_text(canvas, "-1 second", x, y, TextStyle::centred(2).colour(ORANGE));
}

/// A bar that is full when `share` is 1, and changes colour near its end.
pub fn draw_clock(canvas: &mut Canvas, share: f32) {
    let colour = if share < 0.25 { ORANGE } else { GOLD };
    fill_rect(canvas, 18, 12, 324, 12, INK);
    fill_rect(canvas, 20, 14, (320.0 * share) as i32, 8, colour);
}
