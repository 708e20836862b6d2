//! Chapter 12's game, with a flap, a point and a crash that you can hear.

use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{draw_tree, inspect_tree, update_tree};
use chapter11::Pipes;
use chapter12::{
    DEATH_LINE, Death, Events, Pause, announce_death, draw_banner, hits_any_pair, land,
};
use chapter17::passed;
use platform::{Canvas, Game, Report, Result, Setup, Tick, Vec2};

use crate::scope::Scope;
use crate::{FLAP, Mixer, Point, choose_cue};

/// The world, its events, and the mixer that plays them.
pub struct Scene {
    sky: Scroller,
    pipes: Pipes,
    ground: Scroller,
    bird: Bird,
    points: Events<Point>,
    deaths: Events<Death>,
    pause: Pause,
    mixer: Mixer,
    scope: Scope,
}

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            sky: Scroller::sky()?,
            pipes: Pipes::new(setup.seed)?,
            ground: Scroller::ground()?,
            bird: Bird::new()?,
            points: Events::empty(),
            deaths: Events::empty(),
            pause: Pause::default(),
            mixer: Mixer::silent(),
            scope: Scope::silent(),
        })
    }

    fn fly(&mut self, pressed: bool) {
        // ANCHOR: flap
        if pressed {
            self.bird.flap();
            self.mixer.play(FLAP);
        }
        // ANCHOR_END: flap
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
        update_tree(&mut self.bird);
        self.pipes.advance();

        let landed = land(&mut self.bird, DEATH_LINE);
        let crashed = hits_any_pair(self.bird.rect(), &self.pipes);
        announce_death(landed, crashed, &mut self.deaths);
        for pair in self.pipes.pairs.children() {
            if passed(pair, self.bird.position.x) {
                self.points.send(Point);
            }
        }
    }
}

impl Game for Scene {
    // ANCHOR: on_tick
    fn on_tick(&mut self, tick: &mut Tick) {
        self.points.clear();
        self.deaths.clear();
        if self.pause.cause().is_none() {
            self.fly(tick.input().pressed);
        }

        self.pause.listen(&self.deaths);
        if let Some(cue) = choose_cue(&self.points, &self.deaths) {
            self.mixer.play(cue.sound());
        }

        // Even while the game is paused, or the crash would be cut short.
        self.mixer.fill(tick.sound());
        self.scope.record(tick.sound());
    }
    // ANCHOR_END: on_tick

    fn draw(&self, canvas: &mut Canvas) {
        draw_tree(&self.sky, canvas, Vec2::ZERO);
        draw_tree(&self.pipes.pairs, canvas, Vec2::ZERO);
        draw_tree(&self.ground, canvas, Vec2::ZERO);
        self.scope.draw(canvas);
        draw_tree(&self.bird, canvas, Vec2::ZERO);
        draw_banner(canvas, &self.pause);
    }

    fn inspect(&self, report: &mut Report) {
        inspect_tree(&self.pipes.pairs, report, Vec2::ZERO);
        inspect_tree(&self.bird, report, Vec2::ZERO);
        report.line("death line", DEATH_LINE);
        for _ in self.points.read() {
            report.event("scored");
        }
        for death in self.deaths.read() {
            report.event(death.name());
        }
        report.value("pipes_created", self.pipes.created());
    }
}
