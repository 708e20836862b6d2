//! Sky and ground slide at different speeds, and the bird seems to fly.

use chapter01::{BIRD_SIZE, BIRD_START, SKY, clear};
use chapter05::{Wings, draw_image};
use chapter06::GameObject;
use platform::{Canvas, Game, Input, Rect, Report, Result, Setup};

use crate::Scroller;

/// Two scrollers, and a bird that goes nowhere.
pub struct Scene {
    sky: Scroller,
    ground: Scroller,
    wings: Wings,
    ticks: u32,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            sky: Scroller::sky()?,
            ground: Scroller::ground()?,
            wings: Wings::load()?,
            ticks: 0,
        })
    }
}

impl Game for Scene {
    fn tick(&mut self, _input: &Input) {
        self.sky.update();
        self.ground.update();
        self.ticks += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, SKY);
        self.sky.draw(canvas, self.sky.position());
        self.ground.draw(canvas, self.ground.position());
        let (x, y) = BIRD_START.to_pixel();
        draw_image(canvas, self.wings.at(self.ticks), x, y);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("bird", Rect::at(BIRD_START, BIRD_SIZE));
        report.value("sky_offset", self.sky.offset);
        report.value("ground_offset", self.ground.offset);
    }
}
