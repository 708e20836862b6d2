//! The game notices each hit on a pipe, and goes on.

use chapter01::GOLD;
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Node, draw_tree, inspect_tree, update_tree};
use chapter11::Pipes;
use chapter12::{DEATH_LINE, hits_any_pair, land};
use platform::{Canvas, Game, Input, Report, Result, Setup, TextStyle, Vec2, draw_text};

use crate::practice::{draw_box, draw_shadows, practice_box};

pub struct Scene {
    sky: Scroller,
    pipes: Pipes,
    ground: Scroller,
    bird: Bird,
    landed: bool,
    crashed: bool,
}

impl Scene {
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            sky: Scroller::sky()?,
            pipes: Pipes::new(setup.seed)?,
            ground: Scroller::ground()?,
            bird: Bird::new()?,
            landed: false,
            crashed: false,
        })
    }

    fn layers(&self) -> [&dyn Node; 4] {
        [&self.sky, &self.pipes.pairs, &self.ground, &self.bird]
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        if input.pressed {
            self.bird.flap();
        }
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
        update_tree(&mut self.bird);
        self.pipes.advance();

        // ANCHOR: tests
        self.landed = land(&mut self.bird, DEATH_LINE);
        self.crashed = hits_any_pair(self.bird.rect(), &self.pipes);
        // ANCHOR_END: tests
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (bird, practice) = (self.bird.rect(), practice_box(self.bird.age));
        let [sky, in_front @ ..] = self.layers();
        draw_tree(sky, canvas, Vec2::ZERO);
        draw_box(canvas, bird, practice);
        for layer in in_front {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        draw_shadows(canvas, bird, practice);

        let style = TextStyle::centred(3).colour(GOLD);
        if self.landed {
            draw_text(canvas, "On the death line", 180, 74, style);
        }
        if self.crashed {
            draw_text(canvas, "Inside a pipe", 180, 110, style);
        }
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        report.line("death line", DEATH_LINE);
        report.value("pipes_created", self.pipes.created());
        report.value("landed", self.landed);
        report.value("crashed", self.crashed);
    }
}
