//! The strip above the field, with the count of tests.

use std::fmt;

use chapter01::{GOLD, INK, fill_rect};
use platform::{Canvas, TextStyle, draw_text};

use crate::crowd::FIELD;

const GREEN: u32 = 0x6c_cf_7f;
const RED: u32 = 0xf2_5c_78;
const GREY: u32 = 0xb4_ab_d0;

/// What the panel says of one tick.
pub struct Panel {
    pub uses_grid: bool,
    pub tests: usize,
    pub hits: usize,
    pub balls: usize,
    pub cell_size: f32,
}

impl Panel {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (name, switch, colour) = match self.uses_grid {
            true => ("Grid", "Hold Space: all pairs", GREEN),
            false => ("All pairs", "Let go: the grid", RED),
        };
        let (middle, right) = (canvas.width / 2, canvas.width - 10);
        let height = FIELD.y as i32;
        fill_rect(canvas, 0, 0, canvas.width, height, INK);
        fill_rect(canvas, 0, height - 2, canvas.width, 2, colour);

        draw_text(canvas, name, 10, 6, TextStyle::left(2).colour(colour));
        let tests = format_args!("{} tests", Thousands(self.tests));
        draw_text(canvas, tests, middle, 6, TextStyle::centred(2).colour(GOLD));
        let hits = format_args!("{} hits", Thousands(self.hits));
        draw_text(canvas, hits, right, 6, TextStyle::right(2));

        draw_text(canvas, switch, 10, 31, TextStyle::left(1).colour(GREY));
        let balls = format_args!("Up, Down: {} balls", Thousands(self.balls));
        let style = TextStyle::centred(1).colour(GREY);
        draw_text(canvas, balls, middle, 31, style);
        let cells = format_args!("Left, Right: cells of {}", self.cell_size);
        draw_text(canvas, cells, right, 31, TextStyle::right(1).colour(GREY));
    }
}

/// A number with its commas, as in 12,497,500.
struct Thousands(usize);

impl fmt::Display for Thousands {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            0..1000 => write!(f, "{}", self.0),
            _ => write!(f, "{},{:03}", Thousands(self.0 / 1000), self.0 % 1000),
        }
    }
}
