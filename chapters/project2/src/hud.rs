//! What the player is told.

use chapter01::{GOLD, INK, fill_rect};
use platform::{Canvas, TextStyle, draw_text, keys_or_touch};

use crate::WIDTH;
use crate::obstacle::Kind;

/// The distance run, at 40 pixels to a metre.
pub fn draw_distance(canvas: &mut Canvas, distance: f32) {
    let metres = format_args!("{} m", distance as u32 / 40);
    draw_text(canvas, metres, WIDTH - 10, 8, TextStyle::right(2));
}

/// The best score of the runs before this one.
pub fn draw_best(canvas: &mut Canvas, best: u32) {
    draw_text(
        canvas,
        format_args!("Best {best}"),
        10,
        8,
        TextStyle::left(2),
    );
}

/// The score.
pub fn draw_score(canvas: &mut Canvas, score: u32) {
    draw_text(canvas, score, WIDTH / 2, 8, TextStyle::centred(4));
}

/// The banner at the end, high enough never to hide what happened.
pub fn draw_death(canvas: &mut Canvas, cause: Kind) {
    let message = match cause {
        Kind::Stump => "You hit a stump",
        Kind::Crow => "You hit a crow",
        Kind::River => "You fell in",
    };
    fill_rect(canvas, 88, 58, 304, 62, GOLD);
    fill_rect(canvas, 90, 60, 300, 58, INK);
    let (large, small) = (TextStyle::centred(3).colour(GOLD), TextStyle::centred(2));
    draw_text(canvas, message, WIDTH / 2, 63, large);
    let advice = keys_or_touch("Enter to run again", "Tap to run again");
    draw_text(canvas, advice, WIDTH / 2, 96, small);
}
