//! One map, and the robot's try at it.

use chapter12::{Events, overlaps};
use chapter22::{Camera, Framing, Map, Tile};
use chapter23::Terrain;
use platform::{Canvas, Rect, Report, Result, Tick};

use crate::PICTURE;
use crate::art::Art;
use crate::event::Event;
use crate::gems::Gems;
use crate::robot::{CHEER, HURT, Robot};

const LETTERS: &str = "#=^@*F";
const FRAMING: Framing = Framing {
    picture: PICTURE,
    dead_zone: Rect::new(176.0, 72.0, 32.0, 72.0),
    look_ahead: 64.0,
};
/// Long enough to see what went wrong, and no longer.
const TICKS_HURT: u32 = 36;

// ANCHOR: phase
/// A number is how many ticks ago the phase began.
#[derive(Clone, Copy)]
enum Phase {
    Playing,
    Hurt(u32),
    Cheering(u32),
}
// ANCHOR_END: phase

pub struct Level {
    terrain: Terrain,
    start: Tile,
    pub robot: Robot,
    pub camera: Camera,
    gems: Gems,
    phase: Phase,
}

impl Level {
    pub fn parse(name: &str, text: &str) -> Result<Level> {
        let map = Map::parse(name, text, LETTERS)?;
        let start = map.only('@')?;
        let robot = Robot::new(start);
        Ok(Level {
            camera: Camera::new(FRAMING, map.size(), robot.rect()),
            gems: Gems::of(&map),
            terrain: Terrain::new(map, "#", "="),
            phase: Phase::Playing,
            start,
            robot,
        })
    }

    pub fn restart(&mut self) {
        self.robot = Robot::new(self.start);
        self.camera = Camera::new(FRAMING, self.terrain.map.size(), self.robot.rect());
        self.phase = Phase::Playing;
    }

    pub fn ticks_since_goal(&self) -> Option<u32> {
        match self.phase {
            Phase::Cheering(ticks) => Some(ticks),
            Phase::Playing | Phase::Hurt(_) => None,
        }
    }

    // ANCHOR: tick
    pub fn tick(&mut self, tick: &Tick, events: &mut Events<Event>) {
        match self.phase {
            Phase::Playing => self.play(tick, events),
            Phase::Hurt(TICKS_HURT) => self.restart(),
            Phase::Hurt(ticks) => {
                self.robot.animator.advance(HURT);
                self.phase = Phase::Hurt(ticks + 1);
            }
            Phase::Cheering(ticks) => {
                self.robot.hero.body.velocity.x = 0.0;
                self.robot.hero.advance(&self.terrain);
                self.robot.animator.advance(CHEER);
                self.phase = Phase::Cheering(ticks.saturating_add(1));
            }
        }
    }

    fn play(&mut self, tick: &Tick, events: &mut Events<Event>) {
        self.robot.tick(tick, &self.terrain, events);
        let body = self.robot.hero.body;
        self.camera.follow(body.rect, body.velocity.x);
        if self.gems.tick(body.rect, &mut self.robot.dash) {
            events.send(Event::Recharged);
        }

        let (map, hero) = (&self.terrain.map, body.rect);
        let is_spike = |tile: Tile| tile.letter == '^' && overlaps(hero, points_of(tile));
        let (event, phase) = if map.tiles_in(hero).any(is_spike) {
            (Event::Spiked, Phase::Hurt(0))
        } else if hero.y > map.size().y {
            (Event::Fell, Phase::Hurt(0))
        } else if map.tiles_in(hero).any(|tile| tile.letter == 'F') {
            (Event::ReachedGoal, Phase::Cheering(0))
        } else {
            return;
        };
        events.send(event);
        self.phase = phase;
    }
    // ANCHOR_END: tick

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        let view = self.camera.view();
        art.scenery.draw(canvas, &self.terrain.map, view);
        self.gems.draw(canvas, &art.things, view.position());
        self.robot.draw(canvas, &art.robot, view.position());
    }

    pub fn inspect(&self, report: &mut Report) {
        report.rect("hero", self.robot.rect());
        report.camera(self.camera.top_left());
    }
}

/// The part of a tile of spikes that hurts. It is less than shows, so that no death feels unfair.
fn points_of(tile: Tile) -> Rect {
    let rect = tile.rect();
    Rect::new(rect.x + 3.0, rect.bottom() - 6.0, rect.width - 6.0, 6.0)
}
