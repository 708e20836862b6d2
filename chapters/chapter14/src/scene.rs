//! Turning coins sparkle when the bird is near, and are picked up as circles.

use chapter01::{SKY, clear};
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Node, draw_tree, inspect_tree, update_tree};
use chapter11::Pipes;
use chapter12::{
    DEATH_LINE, Death, Events, Pause, announce_death, draw_banner, hits_any_pair, land,
};
use chapter13::{Items, Pickup, Placer, count_pickups, touches};
use platform::{Canvas, Circle, Game, Input, Report, Result, Setup, TextStyle, Vec2, draw_text};

use crate::coin::draw_coin;
use crate::{COIN, circle_hits_rect, circles_overlap, coin_image, inner_circle};

/// How far the bird can see, in pixels from its centre.
const SIGHT: f32 = 90.0;

/// The game of chapter 12, with coins to collect.
pub struct Scene {
    sky: Scroller,
    pipes: Pipes,
    ground: Scroller,
    bird: Bird,
    deaths: Events<Death>,
    pause: Pause,
    coins: Items,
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
            coins: Items::new(COIN, coin_image()?),
            placer: Placer::new(setup.seed),
            pickups: Events::empty(),
            count: 0,
        })
    }

    /// From the back to the front.
    fn layers(&self) -> [&dyn Node; 4] {
        [&self.sky, &self.pipes.pairs, &self.ground, &self.bird]
    }

    fn sight(&self) -> Circle {
        Circle {
            centre: self.bird.rect().centre(),
            radius: SIGHT,
        }
    }
}

impl Game for Scene {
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
        self.coins.advance();
        if let Some(gap) = self.pipes.advance() {
            self.coins.spawn(self.placer.place(gap, COIN.size));
        }

        let landed = land(&mut self.bird, DEATH_LINE);
        let crashed = hits_any_pair(self.bird.rect(), &self.pipes);
        announce_death(landed, crashed, &mut self.deaths);

        let bird = self.bird.rect();
        self.coins.pick_up(
            |coin| circle_hits_rect(inner_circle(coin.rect()), bird),
            &mut self.pickups,
        );

        self.pause.listen(&self.deaths);
        self.count += count_pickups(&self.pickups, COIN);
    }

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, SKY);
        for layer in self.layers() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        for coin in self.coins.in_play.children() {
            let seen = circles_overlap(self.sight(), inner_circle(coin.rect()));
            draw_coin(canvas, coin, seen);
            // A box test would have taken this coin already.
            if touches(self.bird.rect(), coin.rect()) {
                draw_text(
                    canvas,
                    "Box: hit. Circle: miss.",
                    12,
                    36,
                    TextStyle::left(2),
                );
            }
        }
        draw_text(
            canvas,
            format_args!("Coins {}", self.count),
            12,
            12,
            TextStyle::left(2),
        );
        draw_banner(canvas, &self.pause);
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        for coin in self.coins.in_play.children() {
            report.circle(COIN.label, inner_circle(coin.rect()));
        }
        report.circle("sight", self.sight());
        report.line("death line", DEATH_LINE);
        for death in self.deaths.read() {
            report.event(death.name());
        }
        for pickup in self.pickups.read() {
            report.event(pickup.kind.event);
        }
        report.value("pipes_created", self.pipes.created());
        report.value("picked", self.count);
    }
}
