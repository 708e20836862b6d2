//! Sky and ground slide at different speeds, and the bird seems to fly.

// ANCHOR: imports
use chapter01::{BIRD_SIZE, BIRD_START, SKY, clear};
use chapter05::{Wings, draw_image};
use chapter06::GameObject;
use platform::{Canvas, Game, Input, Rect, Report, Result, Setup, TextStyle, draw_text};

use crate::{GROUND_SPEED, Scroller, wrap};
// ANCHOR_END: imports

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

    /// How far the bird has come, that distance wrapped, and the ground's offset.
    fn draw_numbers(&self, canvas: &mut Canvas) {
        let flown = self.ticks as f32 * GROUND_SPEED;
        let wrapped = wrap(flown, self.ground.width());
        let (offset, style) = (self.ground.offset, TextStyle::left(2));
        draw_text(canvas, format_args!("Flown   {flown}"), 12, 12, style);
        draw_text(canvas, format_args!("Wrapped {wrapped}"), 12, 36, style);
        draw_text(canvas, format_args!("Offset  {offset}"), 12, 60, style);
    }
}

// ANCHOR: game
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
        self.draw_numbers(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("bird", Rect::at(BIRD_START, BIRD_SIZE));
        report.value("sky_offset", self.sky.offset);
        report.value("ground_offset", self.ground.offset);
    }
}
// ANCHOR_END: game
