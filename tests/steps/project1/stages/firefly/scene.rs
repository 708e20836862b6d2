//! The whole game: its state, its tick, its picture and its report.

use platform::{Canvas, Game, Input, Report, Result, Setup};

use crate::firefly::Firefly;
use crate::garden::draw_garden;

/// A firefly in a garden.
pub struct Scene {
    firefly: Firefly,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            firefly: Firefly::new(),
        })
    }
}

impl Game for Scene {
    fn tick(&mut self, _input: &Input) {}

    fn draw(&self, canvas: &mut Canvas) {
        draw_garden(canvas);
        self.firefly.draw(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("firefly", self.firefly.rect());
    }
}
