//! A new pair every second, and a counter that only goes up.

use chapter01::{SKY, clear};
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Group, Node, draw_tree, inspect_tree, update_tree};
use platform::{Canvas, Game, HEIGHT, Input, Report, Result, Setup, TextStyle, Vec2, draw_text};

use crate::{Course, PipeArt, PipePair};

/// The scenery, the bird, and every pair there has ever been.
pub struct Scene {
    sky: Scroller,
    pairs: Group<PipePair>,
    ground: Scroller,
    bird: Bird,
    course: Course,
    art: PipeArt,
}

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            sky: Scroller::sky()?,
            pairs: Group::empty(),
            ground: Scroller::ground()?,
            bird: Bird::new()?,
            course: Course::new(setup.seed),
            art: PipeArt::load()?,
        })
    }

    // ANCHOR: layers
    /// From the back to the front. The ground hides the foot of each pipe.
    fn layers(&self) -> [&dyn Node; 4] {
        [&self.sky, &self.pairs, &self.ground, &self.bird]
    }
    // ANCHOR_END: layers

    fn created(&self) -> u32 {
        self.pairs.children().len() as u32
    }
}

impl Game for Scene {
    // ANCHOR: tick
    fn tick(&mut self, input: &Input) {
        if input.pressed {
            self.bird.flap();
        }
        update_tree(&mut self.sky);
        update_tree(&mut self.pairs);
        update_tree(&mut self.ground);
        update_tree(&mut self.bird);

        // After the moves, so that a new pair ends its first tick at the edge.
        if let Some(gap) = self.course.tick() {
            self.pairs.add(PipePair::new(&self.art, gap));
        }
    }
    // ANCHOR_END: tick

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, SKY);
        for layer in self.layers() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        let (count, style) = (self.created(), TextStyle::left(2));
        draw_text(canvas, format_args!("Pairs created {count}"), 12, 12, style);
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        report.value("pipes_created", self.created());
        if self.bird.position.y > HEIGHT as f32 {
            report.over("The bird is lost");
        }
    }
}
