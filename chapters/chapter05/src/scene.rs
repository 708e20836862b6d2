//! One sprite drawn three ways, a cloud that drifts past the edges, and a scale of alphas.

use chapter01::{BIRD_SIZE, BIRD_START, CREAM, GOLD, INK, fill_rect, sketch_landscape};
use platform::{
    Canvas, Game, Image, Input, Rect, Report, Result, Setup, TextStyle, Vec2, WIDTH, draw_text,
};

use crate::{Transform, Wings, blend, draw_image, draw_transformed};

// ANCHOR: scene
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
    fn draw_pinned(&self, canvas: &mut Canvas, label: &str, anchor: Vec2, pin: Vec2) {
        let angle = self.ticks as f32 * TURN;
        let transform = Transform {
            anchor,
            position: pin,
            scale: 2.0,
            angle,
        };
        draw_transformed(canvas, self.wings.at(self.ticks), transform);

        let (x, y) = pin.to_pixel();
        fill_rect(canvas, x - 4, y - 4, 8, 8, INK);
        fill_rect(canvas, x - 2, y - 2, 4, 4, GOLD);
        draw_text(canvas, label, x, y + 76, TextStyle::centred(2));
    }
}

impl Game for Scene {
    fn tick(&mut self, _input: &Input) {
        self.ticks += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        sketch_landscape(canvas);
        draw_swatches(canvas);

        let bird = self.wings.at(self.ticks);
        self.draw_pinned(canvas, "centre", bird.size() / 2.0, Vec2::new(90.0, 330.0));
        self.draw_pinned(canvas, "corner", Vec2::ZERO, Vec2::new(260.0, 330.0));

        let (x, y) = BIRD_START.to_pixel();
        draw_image(canvas, bird, x, y);

        // The cloud enters on the left, passes in front of the bird, and leaves.
        let journey = (WIDTH + self.cloud.width()) as u32;
        let cloud_x = (self.ticks % journey) as i32 - self.cloud.width();
        draw_image(canvas, &self.cloud, cloud_x, y - 4);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("bird", Rect::at(BIRD_START, BIRD_SIZE));
    }
}
// ANCHOR_END: scene

// ANCHOR: swatches
/// Lays five squares of one colour over the ground, from faint to opaque.
fn draw_swatches(canvas: &mut Canvas) {
    for (alpha, x) in [(51, 24), (102, 90), (153, 156), (204, 222), (255, 288)] {
        for y in 512..560 {
            for pixel in &mut canvas.row_mut(y)[x..x + 48] {
                *pixel = blend(*pixel, (alpha << 24) | CREAM);
            }
        }
        draw_text(canvas, alpha, x as i32 + 24, 568, TextStyle::centred(2));
    }
}
// ANCHOR_END: swatches
