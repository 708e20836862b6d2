//! The whole game: its state, its tick, its picture and its report.

use platform::{Canvas, Game, Input, Report, Result, Setup};

use crate::fox::Fox;
use crate::scenery::Scenery;

/// A fox in a wood.
pub struct Scene {
    scenery: Scenery,
    fox: Fox,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            scenery: Scenery::load()?,
            fox: Fox::new()?,
        })
    }
}

impl Game for Scene {
    fn tick(&mut self, _input: &Input) {}

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas);
        self.fox.draw(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("fox", self.fox.rect());
    }
}
