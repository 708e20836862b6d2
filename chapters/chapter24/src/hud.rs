//! What is drawn over a level while it is played.

use chapter01::{CREAM, GOLD, fill_rect};
use platform::{Canvas, Rect, TextStyle, draw_text};

use crate::Scene;
use crate::plate::{GREY, PLUM, draw_paragraphs, draw_plate};

/// Where a click pauses. It is larger than what is drawn, to suit a thumb.
pub const PAUSE_BUTTON: Rect = Rect::new(344.0, 0.0, 40.0, 40.0);
/// How long a level shows its name and its story.
const STORY_TICKS: u32 = 240;
/// The story lies over the ground, since the chick can jump to any place above that.
const STORY_TOP: i32 = 178;

impl Scene {
    pub(crate) fn draw_hud(&self, canvas: &mut Canvas) {
        let level = &self.levels[self.level];
        draw_plate(canvas, Rect::new(4.0, 4.0, 56.0, 20.0), GREY, PLUM);
        self.draw_berries(canvas, level.berries(), level.berries_in_all(), (55, 10));

        draw_plate(canvas, Rect::new(360.0, 4.0, 20.0, 20.0), GREY, PLUM);
        for x in [366, 371] {
            fill_rect(canvas, x, 10, 3, 8, CREAM);
        }

        if level.ticks() < STORY_TICKS {
            let words = self.progress.language.words();
            let (name, style) = (words.level_names[self.level], TextStyle::centred(2));
            draw_text(canvas, name, canvas.width / 2, 6, style.colour(GOLD));
            draw_paragraphs(canvas, &[words.stories[self.level]], STORY_TOP);
        }
    }

    /// Draws a berry and a count, 50 pixels wide, with its top right corner at (`x`, `y`).
    pub(crate) fn draw_berries(&self, canvas: &mut Canvas, got: u32, all: u32, (x, y): (i32, i32)) {
        self.berry.draw(canvas, 0, x - 49, y - 4, false);
        // A save may be from a day when the level had more.
        let got = got.min(all);
        let style = TextStyle::right(1).colour(if got == all { GOLD } else { CREAM });
        draw_text(canvas, format_args!("{got}/{all}"), x, y, style);
    }
}
