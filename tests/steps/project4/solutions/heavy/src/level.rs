//! One life in one map.

use chapter12::{Events, overlaps};
use chapter22::{Map, Tile};
use chapter23::{Controls, Terrain};
use platform::{Canvas, Rect, Report, Result, Vec2};

use crate::PICTURE;
use crate::art::Art;
use crate::camera::Camera;
use crate::event::{Cause, Event};
use crate::robot::Robot;
use crate::slime::Slime;

/// The checks' letters, and `s` for a slime.
const LETTERS: &str = "#@^Fs";
const GEM_FRAME: usize = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Died,
    Won,
}

pub struct Level {
    terrain: Terrain,
    robot: Robot,
    slimes: Vec<Slime>,
    camera: Camera,
    outcome: Option<Outcome>,
}

impl Level {
    pub fn parse(text: &str) -> Result<Level> {
        let map = Map::parse("the level", text, LETTERS)?;
        Ok(Level {
            robot: Robot::new(map.only('@')?),
            slimes: map.find('s').map(Slime::new).collect(),
            terrain: Terrain::new(map, "#", ""),
            camera: Camera::default(),
            outcome: None,
        })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn advance(&mut self, controls: Controls, events: &mut Events<Event>) {
        self.camera.advance();
        match self.outcome {
            None => self.play(controls, events),
            Some(Outcome::Won) => self.robot.cheer(),
            Some(Outcome::Died) => {}
        }
    }

    fn play(&mut self, controls: Controls, events: &mut Events<Event>) {
        let quakes = self.robot.advance(controls, &self.terrain, events);
        let rect = self.robot.rect();
        if quakes {
            events.send(Event::Quake);
            self.camera.shake();
        }
        for slime in &mut self.slimes {
            if quakes && slime.feel_quake(rect) {
                events.send(Event::SlimeTossed);
            }
            slime.advance(rect, &self.terrain);
        }

        if self.touching('F').any(|tile| overlaps(tile.rect(), rect)) {
            events.send(Event::Goal);
            self.outcome = Some(Outcome::Won);
        } else if rect.y > self.terrain.map.size().y {
            self.robot.fall_out(events);
        } else if let Some((danger, cause)) = self.danger() {
            self.robot.hurt(danger, cause, events);
        }
        if self.robot.hit_points() == 0 {
            self.outcome = Some(Outcome::Died);
        }
    }

    fn touching(&self, letter: char) -> impl Iterator<Item = Tile> {
        let tiles = self.terrain.map.tiles_in(self.robot.rect());
        tiles.filter(move |tile| tile.letter == letter)
    }

    /// Whatever would hurt the robot where it is.
    fn danger(&self) -> Option<(Rect, Cause)> {
        let spikes = self
            .touching('^')
            .map(|tile| (points_of(tile), Cause::Spikes));
        let awake = self.slimes.iter().filter(|slime| slime.is_dangerous());
        let slimes = awake.map(|slime| (slime.rect(), Cause::Slime));
        spikes
            .chain(slimes)
            .find(|&(rect, _)| overlaps(rect, self.robot.rect()))
    }

    fn top_left(&self) -> Vec2 {
        self.camera
            .top_left(self.robot.rect(), self.terrain.map.size())
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        let top_left = self.top_left();
        art.scenery
            .draw(canvas, &self.terrain.map, Rect::at(top_left, PICTURE));
        for slime in &self.slimes {
            slime.draw(canvas, &art.slime, top_left);
        }
        self.robot.draw(canvas, &art.robot, top_left);
        for point in 0..self.robot.hit_points() {
            let place = Rect::new(8.0 + 18.0 * point as f32, 8.0, 16.0, 16.0);
            art.things.draw(canvas, GEM_FRAME, place, 1.0, Vec2::ZERO);
        }
    }

    pub fn inspect(&self, report: &mut Report) {
        report.rect("hero", self.robot.rect());
        for slime in &self.slimes {
            report.rect("slime", slime.rect());
        }
        report.value("hit_points", self.robot.hit_points());
        report.camera(self.top_left());
    }
}

/// The part of a tile of spikes that hurts.
fn points_of(tile: Tile) -> Rect {
    let rect = tile.rect();
    Rect::new(rect.x + 2.0, rect.y + 8.0, 12.0, 8.0)
}
