//! The bird falls and flaps. Nothing stops it at the ground yet.

use chapter01::{SKY, clear};
use chapter06::GameObject;
use chapter07::Scroller;
use platform::{
    Canvas, Game, HEIGHT, Input, Report, Result, Setup, TextStyle, draw_text, keys_or_touch,
};

use crate::Bird;

/// The scenery and the bird.
pub struct Scene {
    sky: Scroller,
    ground: Scroller,
    bird: Bird,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            sky: Scroller::sky()?,
            ground: Scroller::ground()?,
            bird: Bird::new()?,
        })
    }
}

// ANCHOR: game
impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        if input.pressed {
            self.bird.flap();
        }
        self.sky.update();
        self.ground.update();
        self.bird.update();
    }

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, SKY);
        self.sky.draw(canvas, self.sky.position());
        self.ground.draw(canvas, self.ground.position());
        self.bird.draw(canvas, self.bird.position());

        let (speed, style) = (self.bird.speed, TextStyle::left(2));
        let (x, y) = self.bird.position.to_pixel();
        draw_text(canvas, format_args!("{speed:+.2}"), x + 40, y + 4, style);
        if self.bird.position.y > HEIGHT as f32 {
            let advice = keys_or_touch("Enter brings it back", "A tap brings it back");
            draw_text(canvas, advice, 180, 300, TextStyle::centred(2));
        }
    }

    fn inspect(&self, report: &mut Report) {
        self.bird.inspect(report, self.bird.position());
        if self.bird.position.y > HEIGHT as f32 {
            report.over("The bird is lost");
        }
    }
}
// ANCHOR_END: game
