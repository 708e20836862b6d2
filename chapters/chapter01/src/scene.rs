//! A picture that stands still.

use platform::{Canvas, Game, Input, Rect, Report, Result, Setup};

use crate::{BIRD_SIZE, BIRD_START, sketch_bird, sketch_landscape};

/// A landscape, and a bird in front of it.
pub struct Scene;

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene)
    }
}

impl Game for Scene {
    fn tick(&mut self, _input: &Input) {}

    fn draw(&self, canvas: &mut Canvas) {
        sketch_landscape(canvas);
        sketch_bird(canvas, BIRD_START);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("bird", Rect::at(BIRD_START, BIRD_SIZE));
    }
}
