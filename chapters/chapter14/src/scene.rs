//! Turning coins sparkle when the bird is near, and are picked up as circles.

use chapter01::{ORANGE, fill_rect};
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Node, draw_tree, inspect_tree, update_tree};
use chapter11::Pipes;
use chapter12::{
    DEATH_LINE, Death, Events, Pause, announce_death, draw_banner, hits_any_pair, land, overlaps,
};
use chapter13::{Item, Items, Pickup, Placer, count_pickups, inspect_run};
use platform::{Canvas, Circle, Game, Input, Report, Result, Setup, TextStyle, Vec2, draw_text};

use crate::coin::{draw_coin, draw_dot};
use crate::{COIN, circle_hits_rect, circles_overlap, coin_image, inner_circle, nearest_point};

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

    /// From the back to the front. The coins and then the bird go on top.
    fn scenery(&self) -> [&dyn Node; 3] {
        [&self.sky, &self.pipes.pairs, &self.ground]
    }

    // ANCHOR: sight
    fn sight(&self) -> Circle {
        Circle {
            centre: self.bird.rect().centre(),
            radius: SIGHT,
        }
    }
    // ANCHOR_END: sight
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

        // ANCHOR: pick_up
        let bird = self.bird.rect();
        let reached = |coin: &Item| circle_hits_rect(inner_circle(coin.rect()), bird);
        self.coins.pick_up(reached, &mut self.pickups);
        // ANCHOR_END: pick_up

        self.pause.listen(&self.deaths);
        self.count += count_pickups(&self.pickups, COIN);
    }

    // ANCHOR: draw
    fn draw(&self, canvas: &mut Canvas) {
        let (bird, coins) = (self.bird.rect(), self.coins.in_play.children());
        let seen = |coin: &Item| circles_overlap(self.sight(), inner_circle(coin.rect()));
        let style = TextStyle::left(2);

        for layer in self.scenery() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        for coin in coins {
            // A box test would have taken this coin already: show its box.
            if overlaps(bird, coin.rect()) {
                let (x, y) = coin.position.to_pixel();
                let (width, height) = COIN.size.to_pixel();
                fill_rect(canvas, x, y, width, height, ORANGE);
                draw_text(canvas, "Box: hit. Circle: miss.", 12, 36, style);
            }
            draw_coin(canvas, coin, seen(coin));
        }
        draw_tree(&self.bird, canvas, Vec2::ZERO);
        for coin in coins.iter().filter(|coin| seen(coin)) {
            draw_dot(canvas, nearest_point(bird, coin.rect().centre()));
        }
        draw_text(canvas, format_args!("Coins {}", self.count), 12, 12, style);
        draw_banner(canvas, &self.pause);
    }
    // ANCHOR_END: draw

    fn inspect(&self, report: &mut Report) {
        for layer in self.scenery() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        inspect_tree(&self.bird, report, Vec2::ZERO);
        for coin in self.coins.in_play.children() {
            report.circle(COIN.label, inner_circle(coin.rect()));
        }
        report.circle("sight", self.sight());
        inspect_run(report, &self.pipes, &self.deaths, &self.pickups, self.count);
    }
}
