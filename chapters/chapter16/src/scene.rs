//! Gnats dart at the bird, and two counters show which test catches them.

use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Node, draw_tree, inspect_tree, update_tree};
use chapter10::Timer;
use chapter11::Pipes;
use chapter12::{
    DEATH_LINE, Death, Events, Pause, announce_death, draw_banner, hits_any_pair, land,
};
use chapter13::{Item, Items, Pickup, count_pickups, inspect_run, touches};
use platform::{
    Canvas, Game, Input, Rect, Report, Result, Setup, TextStyle, Vec2, WIDTH, draw_text,
};

use crate::flyby::{Flyby, draw_flyby};
use crate::gnat::{GNAT, box_before, draw_streak, gnat_impact};
use crate::gnat_image;

/// The time from one gnat to the next, in ticks.
const GNAT_TICKS: u32 = 40;
/// How much further back each gnat starts than the last, in pixels, so that
/// they do not all stop in the same places.
const STAGGER: f32 = 23.0;

/// The game of chapter 12, with gnats to catch.
pub struct Scene {
    sky: Scroller,
    pipes: Pipes,
    ground: Scroller,
    bird: Bird,
    deaths: Events<Death>,
    pause: Pause,
    gnats: Items,
    timer: Timer,
    pickups: Events<Pickup>,
    count: u32,
    /// How often a plain test of each tick's positions has seen a gnat.
    seen_per_tick: u32,
    flyby: Option<Flyby>,
    /// How far past the screen's edge the next gnat starts, in pixels.
    run_up: f32,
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
            gnats: Items::new(GNAT, gnat_image()?),
            timer: Timer::new(GNAT_TICKS),
            pickups: Events::empty(),
            count: 0,
            seen_per_tick: 0,
            flyby: None,
            run_up: 0.0,
        })
    }

    /// From the back to the front.
    fn layers(&self) -> [&dyn Node; 5] {
        [
            &self.sky,
            &self.pipes.pairs,
            &self.gnats.in_play,
            &self.ground,
            &self.bird,
        ]
    }

    // ANCHOR: catch_gnats
    /// Picks gnats up by the swept test, and notes what the plain test would say.
    fn catch_gnats(&mut self, bird_before: Rect) {
        let bird = self.bird.rect();
        let impact = |gnat: &Item| gnat_impact(bird_before, bird, gnat);
        for gnat in self.gnats.in_play.children() {
            if touches(bird, gnat.rect()) {
                self.seen_per_tick += 1;
            }
            if box_before(gnat).x > bird.right() && gnat.rect().x <= bird.right() {
                self.flyby = Some(Flyby {
                    bird,
                    gnat_before: box_before(gnat),
                    gnat_after: gnat.rect(),
                    impact: impact(gnat),
                });
            }
        }
        self.gnats
            .pick_up(|gnat| impact(gnat).is_some(), &mut self.pickups);
    }
    // ANCHOR_END: catch_gnats

    /// Starts a gnat beyond the right edge, level with the bird.
    fn send_gnat(&mut self) {
        let y = self.bird.rect().centre().y - GNAT.size.y / 2.0;
        self.gnats.spawn(Vec2::new(WIDTH as f32 + self.run_up, y));
        self.run_up = (self.run_up + STAGGER) % GNAT.speed;
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.deaths.clear();
        self.pickups.clear();
        if self.pause.cause().is_some() {
            return;
        }

        // ANCHOR: tick
        let bird_before = self.bird.rect();
        if input.pressed {
            self.bird.flap();
        }
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
        update_tree(&mut self.bird);
        self.pipes.advance();
        self.gnats.advance();

        let landed = land(&mut self.bird, DEATH_LINE);
        let crashed = hits_any_pair(self.bird.rect(), &self.pipes);
        announce_death(landed, crashed, &mut self.deaths);

        self.catch_gnats(bird_before);
        if self.timer.tick() {
            self.send_gnat();
        }
        // ANCHOR_END: tick

        self.pause.listen(&self.deaths);
        self.count += count_pickups(&self.pickups, GNAT);
    }

    fn draw(&self, canvas: &mut Canvas) {
        for layer in self.layers() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        for gnat in self.gnats.in_play.children() {
            draw_streak(canvas, gnat);
        }
        let style = TextStyle::left(2);
        let plain = format_args!("Plain {}", self.seen_per_tick);
        draw_text(canvas, plain, 10, 12, style);
        draw_text(canvas, format_args!("Swept {}", self.count), 10, 36, style);
        draw_flyby(canvas, self.flyby.as_ref());
        draw_banner(canvas, &self.pause);
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        inspect_run(report, &self.pipes, &self.deaths, &self.pickups, self.count);
        report.value("seen_per_tick", self.seen_per_tick);
    }
}
