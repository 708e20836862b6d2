//! How the game looks.

use chapter01::{clear, fill_rect};
use platform::{Canvas, Rect, TextStyle, draw_text};

use crate::clock::Clock;

const NIGHT: u32 = 0x1c_12_33;
const HEDGE: u32 = 0x12_3d_38;
const HALO: u32 = 0x4f_8f_3a;
const LIGHT: u32 = 0xd6_ff_6b;

pub fn garden(canvas: &mut Canvas) {
    clear(canvas, NIGHT);
    fill_rect(canvas, 0, 560, 360, 80, HEDGE);
}

pub fn firefly(canvas: &mut Canvas, rect: Rect) {
    let (x, y) = rect.position().to_pixel();
    fill_rect(canvas, x + 4, y + 4, 40, 40, HALO);
    fill_rect(canvas, x + 14, y + 14, 20, 20, LIGHT);
}

pub fn status(canvas: &mut Canvas, score: u32, clock: Clock) {
    let seconds = clock.left().div_ceil(60);
    draw_text(
        canvas,
        format_args!("Score {score}"),
        12,
        20,
        TextStyle::left(2),
    );
    draw_text(
        canvas,
        format_args!("Time {seconds}"),
        348,
        20,
        TextStyle::right(2),
    );
    if clock == Clock::Stopped {
        draw_text(canvas, "Time is up", 180, 300, TextStyle::centred(4));
    }
}
