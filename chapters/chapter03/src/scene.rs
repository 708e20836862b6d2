//! The bird takes one step a frame, so a faster display makes a faster bird.

use chapter01::sketch_landscape;
use platform::{Canvas, Game, Input, Report, Result, Setup, TextStyle, draw_text, keys_or_touch};

use crate::Flyer;

// ANCHOR: scene
/// A bird that follows clicks, and a count of frames.
pub struct Scene {
    flyer: Flyer,
    frames: u32,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            flyer: Flyer::AT_START,
            frames: 0,
        })
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.flyer.fly(input);
        self.frames += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        sketch_landscape(canvas);
        self.flyer.draw(canvas);
        let frames = format_args!("Frame {}", self.frames);
        draw_text(canvas, frames, 12, 12, TextStyle::left(2));
        let advice = keys_or_touch("Click anywhere", "Tap anywhere");
        draw_text(canvas, advice, 180, 560, TextStyle::centred(2));
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("bird", self.flyer.rect());
    }
}
// ANCHOR_END: scene
