//! The strip above the field, with the count of tests.

use std::fmt;

use chapter01::{GOLD, INK, fill_rect};
use platform::{Canvas, TextStyle, draw_text, keys_or_touch};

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
        let hold = keys_or_touch("Hold Space: all pairs", "Hold all pairs");
        let (name, switch, colour) = match self.uses_grid {
            true => ("Grid", hold, GREEN),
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

        // A phone shrinks the picture, but its buttons have names, so fewer words will do.
        let (y, scale) = keys_or_touch((31, 1), (26, 2));
        let (for_balls, for_cells) = keys_or_touch(("Up, Down: ", "Left, Right: "), ("", ""));
        draw_text(canvas, switch, 10, y, TextStyle::left(scale).colour(GREY));
        let balls = format_args!("{for_balls}{} balls", Thousands(self.balls));
        let style = TextStyle::centred(scale).colour(GREY);
        draw_text(canvas, balls, middle, y, style);
        let cells = format_args!("{for_cells}cells of {}", self.cell_size);
        let style = TextStyle::right(scale).colour(GREY);
        draw_text(canvas, cells, right, y, style);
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
