//! One sprite drawn three ways, and a cloud that drifts past the edges.

use chapter01::{BIRD_SIZE, BIRD_START, INK, fill_rect, sketch_landscape};
use platform::{
    Canvas, Game, Image, Input, Rect, Report, Result, Setup, TextStyle, Vec2, WIDTH, draw_text,
};

use crate::{Transform, Wings, draw_image, draw_transformed};

/// How fast the two large birds turn, in radians a tick.
const TURN: f32 = 0.02;

/// The sprites, and the time that moves them.
pub struct Scene {
    wings: Wings,
    cloud: Image,
    ticks: u32,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            wings: Wings::load()?,
            cloud: Image::from_png("cloud.png", include_bytes!("../assets/cloud.png"))?,
            ticks: 0,
        })
    }

    /// Draws a large turning bird, with a dot on its pin and a label below.
    fn draw_pinned(&self, canvas: &mut Canvas, label: &str, anchor: Vec2, position: Vec2) {
        let angle = self.ticks as f32 * TURN;
        let transform = Transform {
            anchor,
            position,
            scale: 2.0,
            angle,
        };
        draw_transformed(canvas, self.wings.at(self.ticks), transform);

        let (x, y) = position.to_pixel();
        fill_rect(canvas, x - 2, y - 2, 4, 4, INK);
        draw_text(canvas, label, x, y + 84, TextStyle::centred(2));
    }
}

impl Game for Scene {
    fn tick(&mut self, _input: &Input) {
        self.ticks += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        sketch_landscape(canvas);

        let (x, y) = BIRD_START.to_pixel();
        draw_image(canvas, self.wings.at(self.ticks), x, y);

        // The cloud enters on the left, passes in front of the bird, and leaves.
        let journey = (WIDTH + self.cloud.width()) as u32;
        let cloud_x = (self.ticks % journey) as i32 - self.cloud.width();
        draw_image(canvas, &self.cloud, cloud_x, y - 4);

        self.draw_pinned(canvas, "centre", BIRD_SIZE / 2.0, Vec2::new(90.0, 340.0));
        self.draw_pinned(canvas, "corner", Vec2::ZERO, Vec2::new(260.0, 340.0));
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("bird", Rect::at(BIRD_START, BIRD_SIZE));
    }
}
