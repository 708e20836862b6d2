//! The same bird as before, with a stopwatch to hold against a real one.

use chapter01::{GOLD, INK, fill_rect, sketch_landscape};
use chapter03::Flyer;
use platform::{Canvas, Game, Input, Report, Result, Setup, TextStyle, draw_text, keys_or_touch};

/// A bird that follows clicks, and counts of ticks and presses.
pub struct Scene {
    flyer: Flyer,
    ticks: u32,
    presses: u32,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            flyer: Flyer::AT_START,
            ticks: 0,
            presses: 0,
        })
    }
}

// ANCHOR: scene
impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.flyer.fly(input);
        self.ticks += 1;
        if input.pressed {
            self.presses += 1;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        sketch_landscape(canvas);
        self.flyer.draw(canvas);

        // The bar fills once in 60 ticks, which should be once a second.
        let seconds = format_args!("Seconds {}", self.ticks / 60);
        draw_text(canvas, seconds, 12, 12, TextStyle::left(2));
        fill_rect(canvas, 12, 36, 124, 12, INK);
        fill_rect(canvas, 14, 38, (self.ticks % 60) as i32 * 2, 8, GOLD);

        let presses = format_args!("Presses {}", self.presses);
        draw_text(canvas, presses, 12, 56, TextStyle::left(2));
        let advice = keys_or_touch("Click anywhere", "Tap anywhere");
        draw_text(canvas, advice, 180, 560, TextStyle::centred(2));
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("bird", self.flyer.rect());
        report.value("presses", self.presses);
    }
}
// ANCHOR_END: scene
