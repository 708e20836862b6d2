//! A hit lasts one tick and a few pixels. The lens enlarges it, and keeps it.

use chapter01::{BLUE, CREAM, GOLD, INK, ORANGE, fill_rect};
use chapter13::touches;
use chapter14::{circle_hits_rect, inner_circle};
use platform::{Canvas, Rect, TextStyle, WIDTH, draw_text};

use crate::{Mask, bits_overlap, pixels_overlap, shared_area};

/// The top left corner of the enlarged picture, on the screen.
const CORNER: (i32, i32) = (152, 10);
/// How many pixels of the world it shows.
const SIZE: (i32, i32) = (100, 50);
/// Where in those the bird's top left corner is.
const BIRD_AT: (i32, i32) = (14, 13);
const ZOOM: i32 = 2;
/// The colour of the shared area.
const SLATE: u32 = 0x62_5a_80;

/// The bird and a twig, as they stood on one tick.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub bird: Rect,
    pub wing_frame: usize,
    pub twig: Rect,
}

impl Meeting {
    /// Where the twig's mask is, in the pixels of the bird's.
    fn offset(&self) -> (i32, i32) {
        let (bird_x, bird_y) = self.bird.position().to_pixel();
        let (twig_x, twig_y) = self.twig.position().to_pixel();
        (twig_x - bird_x, twig_y - bird_y)
    }

    /// Draws the lens across the top of the screen.
    pub fn draw(&self, canvas: &mut Canvas, bird: &Mask, twig: &Mask) {
        fill_rect(canvas, 0, 0, WIDTH, 120, INK);
        self.draw_masks(canvas, bird, twig);
        self.draw_verdicts(canvas, bird, twig);
    }

    /// Draws the two masks, their shared area and their shared pixels.
    fn draw_masks(&self, canvas: &mut Canvas, bird: &Mask, twig: &Mask) {
        let (dx, dy) = self.offset();
        let area = shared_area(bird, twig, dx, dy);
        let (left, top) = CORNER;
        let (width, height) = (SIZE.0 * ZOOM, SIZE.1 * ZOOM);
        fill_rect(canvas, left - 2, top - 2, width + 4, height + 4, SLATE);

        for row in 0..SIZE.1 {
            for column in 0..SIZE.0 {
                let (x, y) = (column - BIRD_AT.0, row - BIRD_AT.1);
                let colour = match (bird.is_solid(x, y), twig.is_solid(x - dx, y - dy)) {
                    (true, true) => CREAM,
                    (true, false) => BLUE,
                    (false, true) => ORANGE,
                    _ if area.is_some_and(|area| area.contains(x, y)) => SLATE,
                    _ => INK,
                };
                let (x, y) = (left + column * ZOOM, top + row * ZOOM);
                fill_rect(canvas, x, y, ZOOM, ZOOM, colour);
            }
        }
    }

    /// Lists what each test says about the meeting.
    fn draw_verdicts(&self, canvas: &mut Canvas, bird: &Mask, twig: &Mask) {
        let (dx, dy) = self.offset();
        // ANCHOR: verdicts
        let round_twig = inner_circle(self.twig);
        let verdicts = [
            ("box", touches(self.bird, self.twig)),
            ("circle", circle_hits_rect(round_twig, self.bird)),
            ("loop", pixels_overlap(bird, twig, dx, dy)),
            ("bits", bits_overlap(bird, twig, dx, dy)),
        ];
        // ANCHOR_END: verdicts
        for (row, (test, hit)) in (0..).zip(verdicts) {
            let (verdict, colour) = if hit { ("hit", GOLD) } else { ("miss", CREAM) };
            let line = format_args!("{test:<7}{verdict}");
            let style = TextStyle::left(2).colour(colour);
            draw_text(canvas, line, 10, 32 + row * 20, style);
        }
    }
}
