//! What the player is told.

use chapter01::{GOLD, INK, fill_rect};
use chapter05::draw_image;
use platform::{Canvas, Image, TextStyle, draw_text, keys_or_touch};

use crate::WIDTH;

/// The score, and beside it what the last brick of a streak was worth.
pub fn draw_score(canvas: &mut Canvas, score: u32, streak: u32) {
    draw_text(canvas, score, WIDTH / 2, 4, TextStyle::centred(2));
    if streak > 1 {
        let style = TextStyle::left(2).colour(GOLD);
        draw_text(canvas, format_args!("+{streak}"), WIDTH / 2 + 30, 4, style);
    }
}

/// The best score of the games before this one.
pub fn draw_best(canvas: &mut Canvas, best: u32) {
    let text = format_args!("Best {best}");
    draw_text(canvas, text, WIDTH - 16, 4, TextStyle::right(2));
}

/// A ball for each life.
pub fn draw_lives(canvas: &mut Canvas, ball: &Image, lives: u32) {
    for life in 0..lives as i32 {
        draw_image(canvas, ball, 16 + life * 15, 8);
    }
}

/// The banner at the end, between the bricks and the paddle.
pub fn draw_ending(canvas: &mut Canvas, lives: u32) {
    let message = if lives > 0 {
        "The ice is broken!"
    } else {
        "Out of balls"
    };
    fill_rect(canvas, 140, 190, 360, 70, GOLD);
    fill_rect(canvas, 142, 192, 356, 66, INK);
    let (large, small) = (TextStyle::centred(3).colour(GOLD), TextStyle::centred(2));
    draw_text(canvas, message, WIDTH / 2, 198, large);
    let advice = keys_or_touch("Space to play again", "Tap to play again");
    draw_text(canvas, advice, WIDTH / 2, 234, small);
}

/// A line under that banner.
pub fn draw_new_best(canvas: &mut Canvas) {
    let style = TextStyle::centred(3).colour(GOLD);
    draw_text(canvas, "New best!", WIDTH / 2, 268, style);
}
