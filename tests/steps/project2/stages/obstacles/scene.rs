//! The whole game: its state, its tick, its picture and its report.

use chapter12::Events;
use platform::{Canvas, Game, Input, Report, Result, Setup};

use crate::GROUND;
use crate::event::Event;
use crate::fox::Fox;
use crate::hud::draw_distance;
use crate::obstacle::ObstacleArt;
use crate::scenery::Scenery;
use crate::trail::Trail;

/// How fast the world moves left, in pixels a tick.
const PACE: f32 = 5.0;

/// A fox in a wood.
pub struct Scene {
    scenery: Scenery,
    art: ObstacleArt,
    fox: Fox,
    trail: Trail,
    /// How far the world has moved, in pixels.
    distance: f32,
    events: Events<Event>,
}

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            scenery: Scenery::load()?,
            art: ObstacleArt::load()?,
            fox: Fox::new()?,
            trail: Trail::new(setup.seed),
            distance: 0.0,
            events: Events::empty(),
        })
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.events.clear();
        if input.pressed && self.fox.jump() {
            self.events.send(Event::Jumped);
        }

        self.distance += PACE;
        self.trail.advance(PACE);

        self.fox.fall();
        self.fox.stop_at(GROUND);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas, self.distance);
        self.fox.draw(canvas, self.distance);
        // In front of the fox, so that it can sink behind the water.
        for obstacle in &self.trail.obstacles {
            self.art.draw(canvas, obstacle);
        }
        draw_distance(canvas, self.distance);
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("fox", self.fox.rect());
        for obstacle in &self.trail.obstacles {
            report.rect(obstacle.label(), obstacle.rect());
        }
        report.value("distance", self.distance);
        for event in self.events.read() {
            report.event(event.name());
        }
    }
}
