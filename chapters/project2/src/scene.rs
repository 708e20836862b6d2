//! The whole game: its state, its tick, its picture and its report.

use chapter12::Events;
use platform::{Canvas, Game, Input, Report, Result, Setup};

use crate::GROUND;
use crate::event::Event;
use crate::fox::Fox;
use crate::hud::{draw_best, draw_death, draw_distance, draw_score};
use crate::obstacle::{Kind, ObstacleArt};
use crate::scenery::Scenery;
use crate::trail::Trail;

/// How fast the world moves left, at first and at most: pixels a tick.
const FIRST_PACE: u32 = 5;
const TOP_PACE: u32 = 9;
/// The points that add 1 to the pace.
const POINTS_TO_SPEED_UP: u32 = 10;
/// The y that the fox's feet may not pass.
const DEATH_LINE: f32 = 234.0;

// ANCHOR: state
/// A fox in a wood.
pub struct Scene {
    scenery: Scenery,
    art: ObstacleArt,
    fox: Fox,
    trail: Trail,
    /// How far the world has moved, in pixels.
    distance: f32,
    score: u32,
    best: u32,
    events: Events<Event>,
    /// What paused the game, or `None` while it runs.
    death: Option<Kind>,
}
// ANCHOR_END: state

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            scenery: Scenery::load()?,
            art: ObstacleArt::load()?,
            fox: Fox::new()?,
            trail: Trail::new(setup.seed),
            distance: 0.0,
            score: 0,
            best: setup.best,
            events: Events::empty(),
            death: None,
        })
    }

    fn pace(&self) -> f32 {
        (FIRST_PACE + self.score / POINTS_TO_SPEED_UP).min(TOP_PACE) as f32
    }

    // ANCHOR: judge
    /// Sends an event for whatever the fox has come to.
    fn judge(&mut self) {
        if self.fox.stop_at(DEATH_LINE) {
            self.events.send(Event::Died(Kind::River));
        }
        if let Some(kind) = self.trail.hit_by(self.fox.rect()) {
            self.events.send(Event::Died(kind));
        }
        if self.trail.score_behind(self.fox.rect().x) {
            self.events.send(Event::Scored);
        }
    }

    /// Acts on this tick's events.
    fn listen(&mut self) {
        for event in self.events.read() {
            match event {
                Event::Died(kind) => self.death = Some(*kind),
                Event::Scored => self.score += 1,
                Event::Jumped => {}
            }
        }
    }
    // ANCHOR_END: judge
}

impl Game for Scene {
    // ANCHOR: tick
    fn tick(&mut self, input: &Input) {
        self.events.clear();
        if self.death.is_some() {
            return;
        }

        if input.pressed && self.fox.jump() {
            self.events.send(Event::Jumped);
        }

        self.distance += self.pace();
        self.trail.advance(self.pace());

        self.fox.fall();
        if !self.trail.is_water_at(self.fox.rect().centre().x) {
            self.fox.stop_at(GROUND);
        }

        self.judge();
        self.listen();
    }
    // ANCHOR_END: tick

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas, self.distance);
        self.fox.draw(canvas, self.distance);
        // In front of the fox, so that it can sink behind the water.
        for obstacle in &self.trail.obstacles {
            self.art.draw(canvas, obstacle);
        }
        draw_distance(canvas, self.distance);
        draw_best(canvas, self.best);
        draw_score(canvas, self.score);
        if let Some(cause) = self.death {
            draw_death(canvas, cause);
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("fox", self.fox.rect());
        for obstacle in &self.trail.obstacles {
            report.rect(obstacle.label(), obstacle.rect());
        }
        report.line("death line", DEATH_LINE);
        report.value("distance", self.distance);
        report.value("created", self.trail.created);
        report.value("score", self.score);
        for event in self.events.read() {
            report.event(event.name());
        }
    }
}
