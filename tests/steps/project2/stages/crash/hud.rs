//! What the player is told.

use chapter01::{GOLD, INK, fill_rect};
use platform::{Canvas, TextStyle, draw_text};

use crate::WIDTH;
use crate::obstacle::Kind;

/// The distance run, at 40 pixels to a metre.
pub fn draw_distance(canvas: &mut Canvas, distance: f32) {
    let metres = format_args!("{} m", distance as u32 / 40);
    draw_text(canvas, metres, WIDTH - 10, 8, TextStyle::right(2));
}

/// How many obstacles have been made from nothing.
pub fn draw_created(canvas: &mut Canvas, created: u32) {
    draw_text(
        canvas,
        format_args!("Created {created}"),
        10,
        10,
        TextStyle::left(1),
    );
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
    draw_text(canvas, "Enter to run again", WIDTH / 2, 96, small);
}
