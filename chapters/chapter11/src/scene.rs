//! The same pipes as before, and a counter that stops.

use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Node, draw_tree, inspect_tree, update_tree};
use platform::{Canvas, Game, HEIGHT, Input, Report, Result, Setup, TextStyle, Vec2, draw_text};

use crate::Pipes;

/// The scenery, the bird and the pooled pipes.
pub struct Scene {
    sky: Scroller,
    pipes: Pipes,
    ground: Scroller,
    bird: Bird,
}

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            sky: Scroller::sky()?,
            pipes: Pipes::new(setup.seed)?,
            ground: Scroller::ground()?,
            bird: Bird::new()?,
        })
    }

    /// From the back to the front.
    fn layers(&self) -> [&dyn Node; 4] {
        [&self.sky, &self.pipes.pairs, &self.ground, &self.bird]
    }
}

impl Game for Scene {
    // ANCHOR: tick
    fn tick(&mut self, input: &Input) {
        if input.pressed {
            self.bird.flap();
        }
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
        update_tree(&mut self.bird);
        self.pipes.advance();
    }
    // ANCHOR_END: tick

    fn draw(&self, canvas: &mut Canvas) {
        for layer in self.layers() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        let (created, in_play) = (self.pipes.created(), self.pipes.pairs.children().len());
        let counters = [
            (format_args!("Pairs created {created}"), 12),
            (format_args!("Pairs in play {in_play}"), 36),
        ];
        for (text, y) in counters {
            draw_text(canvas, text, 12, y, TextStyle::left(2));
        }
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        report.value("pipes_created", self.pipes.created());
        if self.bird.position.y > HEIGHT as f32 {
            report.over("The bird is lost");
        }
    }
}
