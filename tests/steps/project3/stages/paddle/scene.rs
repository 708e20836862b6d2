//! The whole game: its state, its tick, its picture and its report.

use chapter05::draw_image;
use platform::{Canvas, Game, Report, Result, Setup, Tick};

use crate::art::Art;
use crate::paddle::Paddle;

/// A game of Icebreaker.
pub struct Scene {
    art: Art,
    paddle: Paddle,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        let paddle = Paddle::new();
        Ok(Scene {
            art: Art::load()?,
            paddle,
        })
    }
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.paddle.steer(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let art = &self.art;
        draw_image(canvas, &art.night, 0, 0);
        self.paddle.draw(canvas, art);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("paddle", self.paddle.rect);
    }
}
