//! What the platform itself tells the player.

use super::overlay::fill;
use crate::game::text::OUTLINE;
use crate::{Canvas, TextStyle, WIDTH, draw_text};

const GOLD: u32 = 0xffd166;
const MIDDLE: i32 = WIDTH / 2;

pub(crate) fn draw_prompt(canvas: &mut Canvas) {
    fill(canvas, (0, 300), (WIDTH, 376), GOLD);
    fill(canvas, (0, 302), (WIDTH, 374), OUTLINE);
    draw_text(
        canvas,
        "Ready?",
        MIDDLE,
        309,
        TextStyle::centred(3).colour(GOLD),
    );
    draw_text(
        canvas,
        "Space, Up or click to flap",
        MIDDLE,
        346,
        TextStyle::centred(2),
    );
}

pub(crate) fn draw_frozen_mark(canvas: &mut Canvas, tick: u64) {
    let mark = format_args!("Frozen at tick {tick}");
    draw_text(canvas, mark, MIDDLE, 586, TextStyle::centred(2));
}

/// Lists a window's keys in the strip below y = 600, which scenes leave free.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn draw_legend(canvas: &mut Canvas) {
    const ROWS: [[(&str, &str); 3]; 2] = [
        [
            ("Space/Up/click", "press"),
            ("Enter", "restart"),
            ("Esc", "quit"),
        ],
        [("P/Down", "freeze"), ("Right", "step"), ("Tab", "hitboxes")],
    ];
    fill(canvas, (0, 610), (WIDTH, canvas.height), OUTLINE);
    for (row, y) in ROWS.iter().zip([614, 626]) {
        for ((key, meaning), x) in row.iter().zip([98, 198, 290]) {
            draw_text(canvas, key, x - 3, y, TextStyle::right(1).colour(GOLD));
            draw_text(canvas, meaning, x + 3, y, TextStyle::left(1));
        }
    }
}
