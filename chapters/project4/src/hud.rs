//! The words over the picture.

use chapter01::GOLD;
use platform::{Canvas, TextStyle, draw_text, keys_or_touch};

pub const ENDING: &str = "Home before dark";

pub fn draw_name(canvas: &mut Canvas, name: &str) {
    draw_text(canvas, name, 6, 5, TextStyle::left(1));
}

pub fn draw_ending(canvas: &mut Canvas) {
    let middle = canvas.width / 2;
    draw_text(
        canvas,
        ENDING,
        middle,
        44,
        TextStyle::centred(2).colour(GOLD),
    );
    let again = keys_or_touch("Space to play again", "Jump to play again");
    draw_text(canvas, again, middle, 76, TextStyle::centred(1));
}
