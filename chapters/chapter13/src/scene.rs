//! A cracker waits in every gap.

use chapter01::GOLD;
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Node, draw_tree, inspect_tree, update_tree};
use chapter11::Pipes;
use chapter12::{
    DEATH_LINE, Death, Events, Pause, announce_death, draw_banner, hits_any_pair, land,
};
use platform::{Canvas, Game, Input, Report, Result, Setup, TextStyle, Vec2, draw_text};

use crate::{
    CRACKER, Item, Items, Pickup, Placer, count_pickups, cracker_image, inspect_run, touches,
};

/// The game of chapter 12, with crackers to collect.
pub struct Scene {
    sky: Scroller,
    pipes: Pipes,
    ground: Scroller,
    bird: Bird,
    deaths: Events<Death>,
    pause: Pause,
    crackers: Items,
    placer: Placer,
    pickups: Events<Pickup>,
    count: u32,
}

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
            crackers: Items::new(CRACKER, cracker_image()?),
            placer: Placer::new(setup.seed),
            pickups: Events::empty(),
            count: 0,
        })
    }

    /// From the back to the front.
    fn layers(&self) -> [&dyn Node; 5] {
        [
            &self.sky,
            &self.pipes.pairs,
            &self.crackers.in_play,
            &self.ground,
            &self.bird,
        ]
    }
}

impl Game for Scene {
    // ANCHOR: tick
    fn tick(&mut self, input: &Input) {
        self.deaths.clear();
        self.pickups.clear();
        if self.pause.cause().is_some() {
            return;
        }

        if input.pressed {
            self.bird.flap();
        }
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
        update_tree(&mut self.bird);
        self.crackers.advance();
        if let Some(gap) = self.pipes.advance() {
            self.crackers.spawn(self.placer.place(gap, CRACKER.size));
        }

        let landed = land(&mut self.bird, DEATH_LINE);
        let crashed = hits_any_pair(self.bird.rect(), &self.pipes);
        announce_death(landed, crashed, &mut self.deaths);

        let bird = self.bird.rect();
        let reached = |cracker: &Item| touches(bird, cracker.rect());
        self.crackers.pick_up(reached, &mut self.pickups);

        self.pause.listen(&self.deaths);
        self.count += count_pickups(&self.pickups, CRACKER);
    }
    // ANCHOR_END: tick

    fn draw(&self, canvas: &mut Canvas) {
        for layer in self.layers() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        // ANCHOR: hud
        let style = TextStyle::left(2);
        let count = format_args!("Crackers {}", self.count);
        draw_text(canvas, count, 12, 12, style);
        // Seen only in the workshop, until touched crackers are picked up.
        for cracker in self.crackers.in_play.children() {
            if touches(self.bird.rect(), cracker.rect()) {
                draw_text(canvas, "Touching a cracker", 12, 36, style.colour(GOLD));
            }
        }
        // ANCHOR_END: hud
        draw_banner(canvas, &self.pause);
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        inspect_run(report, &self.pipes, &self.deaths, &self.pickups, self.count);
    }
}
