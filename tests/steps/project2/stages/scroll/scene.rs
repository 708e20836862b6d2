//! The whole game: its state, its tick, its picture and its report.

use platform::{Canvas, Game, Input, Report, Result, Setup};

use crate::fox::Fox;
use crate::hud::draw_distance;
use crate::scenery::Scenery;

/// How fast the world moves left, in pixels a tick.
const PACE: f32 = 5.0;

/// A fox in a wood.
pub struct Scene {
    scenery: Scenery,
    fox: Fox,
    /// How far the world has moved, in pixels.
    distance: f32,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            scenery: Scenery::load()?,
            fox: Fox::new()?,
            distance: 0.0,
        })
    }
}

impl Game for Scene {
    fn tick(&mut self, _input: &Input) {
        self.distance += PACE;
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas, self.distance);
        self.fox.draw(canvas, self.distance);
        draw_distance(canvas, self.distance);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("fox", self.fox.rect());
        report.value("distance", self.distance);
    }
}
