//! The chick drifts through a level, and gathers its berries.

use chapter01::clear;
use chapter22::{AIR, Camera, Drifter, FRAMING, TILE, Tile};
use platform::{Canvas, Error, Game, Report, Result, TextStyle, Tick, draw_text};

use crate::Level;

#[derive(Debug)]
pub struct Scene {
    level: Level,
    chick: Drifter,
    camera: Camera,
    gathered: u32,
    age: u32,
}

impl Scene {
    pub fn new(level: Level) -> Result<Scene> {
        let chick = Drifter::new(start_of(&level)?)?;
        Ok(Scene {
            camera: Camera::new(FRAMING, level.size, chick.rect),
            gathered: 0,
            age: 0,
            chick,
            level,
        })
    }
}

fn start_of(level: &Level) -> Result<Tile> {
    let Some(start) = level.start else {
        let free = level.solids.find(AIR).next();
        return free.ok_or_else(|| Error::new("every tile of the map is solid"));
    };
    let (column, row) = (start / TILE).to_pixel();
    if !level.solids.has(column, row) || level.solids.at(column, row) != AIR {
        return Err(Error::new("the start is in a solid tile, or off the map"));
    }
    Ok(level.solids.tile(column, row))
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.age += 1;
        self.chick.steer(tick);
        self.chick.drift(&self.level.solids, Level::SOLID);
        self.gathered += self.level.gather(self.chick.rect);
        self.camera.follow(self.chick.rect, self.chick.velocity.x);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let top_left = self.camera.top_left();
        clear(canvas, self.level.background);
        self.level.draw(canvas, top_left);
        self.chick.draw(canvas, top_left, self.age);
        let count = format_args!("Berries {}", self.gathered);
        draw_text(canvas, count, 6, 6, TextStyle::left(1));
    }

    fn inspect(&self, report: &mut Report) {
        report.camera(self.camera.top_left());
        report.rect("chick", self.chick.rect);
        report.value("berries", self.gathered);
    }
}
