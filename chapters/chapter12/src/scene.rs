//! The first whole game: fly until you hit something.

// ANCHOR: imports
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Node, draw_tree, inspect_tree, update_tree};
use chapter11::Pipes;
use platform::{Canvas, Game, Input, Report, Result, Setup, TextStyle, Vec2, WIDTH, draw_text};

use crate::{DEATH_LINE, Death, Events, Pause, announce_death, draw_banner, hits_any_pair, land};
// ANCHOR_END: imports

// ANCHOR: scene
/// The world, the deaths that happen in it, and the pause that they cause.
pub struct Scene {
    sky: Scroller,
    pipes: Pipes,
    ground: Scroller,
    bird: Bird,
    deaths: Events<Death>,
    pause: Pause,
}
// ANCHOR_END: scene

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            sky: Scroller::sky()?,
            pipes: Pipes::new(setup.seed)?,
            ground: Scroller::ground()?,
            bird: Bird::new()?,
            deaths: Events::empty(),
            pause: Pause::default(),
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
        self.deaths.clear();
        if self.pause.cause().is_some() {
            return;
        }

        if input.pressed {
            self.bird.flap();
        }
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
        update_tree(&mut self.bird);
        self.pipes.advance();

        // Only now that everything has moved is it fair to look for hits.
        let landed = land(&mut self.bird, DEATH_LINE);
        let crashed = hits_any_pair(self.bird.rect(), &self.pipes);
        announce_death(landed, crashed, &mut self.deaths);

        self.pause.listen(&self.deaths);
    }
    // ANCHOR_END: tick

    // ANCHOR: show
    fn draw(&self, canvas: &mut Canvas) {
        for layer in self.layers() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        let seconds = self.bird.age as f32 / 60.0;
        let time = format_args!("{seconds:.1} s");
        draw_text(canvas, time, WIDTH / 2, 20, TextStyle::centred(3));
        draw_banner(canvas, &self.pause);
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        report.line("death line", DEATH_LINE);
        for death in self.deaths.read() {
            report.event(death.name());
        }
        report.value("pipes_created", self.pipes.created());
    }
    // ANCHOR_END: show
}
