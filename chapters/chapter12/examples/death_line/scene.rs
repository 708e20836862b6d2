//! The bird stops on the death line, and the game goes on.

use chapter01::GOLD;
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Node, draw_tree, inspect_tree, update_tree};
use chapter11::Pipes;
use chapter12::{DEATH_LINE, land};
use platform::{Canvas, Game, Input, Report, Result, Setup, TextStyle, Vec2, draw_text};

pub struct Scene {
    sky: Scroller,
    pipes: Pipes,
    ground: Scroller,
    bird: Bird,
    landed: bool,
}

impl Scene {
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            sky: Scroller::sky()?,
            pipes: Pipes::new(setup.seed)?,
            ground: Scroller::ground()?,
            bird: Bird::new()?,
            landed: false,
        })
    }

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

        self.landed = land(&mut self.bird, DEATH_LINE);
    }
    // ANCHOR_END: tick

    fn draw(&self, canvas: &mut Canvas) {
        for layer in self.layers() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        let style = TextStyle::centred(3).colour(GOLD);
        if self.landed {
            draw_text(canvas, "On the death line", 180, 74, style);
        }
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        report.line("death line", DEATH_LINE);
        report.value("pipes_created", self.pipes.created());
        report.value("landed", self.landed);
    }
}
