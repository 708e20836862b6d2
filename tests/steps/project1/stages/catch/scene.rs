//! The whole game: its state, its tick, its picture and its report.

use platform::{Canvas, Game, Input, Report, Result, Setup, Vec2};

use crate::firefly::Firefly;
use crate::garden::draw_garden;
use crate::hud::draw_score;

/// A firefly in a garden.
pub struct Scene {
    firefly: Firefly,
    score: u32,
    /// What happened on the last tick.
    events: Vec<&'static str>,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            firefly: Firefly::new(),
            score: 0,
            events: Vec::new(),
        })
    }

    fn judge_click(&mut self, point: Vec2) {
        if self.firefly.is_under(point) {
            self.score += 1;
            self.events.push("caught");
        }
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.events.clear();
        // The player aimed at what was on the screen, so judge before moving.
        if let Some(point) = input.click {
            self.judge_click(point);
        }
        self.firefly.fly();
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_garden(canvas);
        self.firefly.draw(canvas);
        draw_score(canvas, self.score);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("firefly", self.firefly.rect());
        report.value("score", self.score);
        for event in &self.events {
            report.event(event);
        }
    }
}
