//! One level in play: the frog, and all that it can touch.

use chapter01::{INK, fill_rect};
use chapter12::overlaps;
use chapter22::{AIR, Map, Tile, middle_pixel, to_screen};
use chapter23::{Controls, Pose, Terrain, pose_of, standing_in};
use platform::{Canvas, Rect, Report, Result, Vec2};

use crate::art::{self, Art};
use crate::frog::{self, Frog, Jump};
use crate::{HEIGHT, WIDTH};

/// Besides a test room's letters: `k` is the key, `c` a checkpoint and `s` a spring.
const LETTERS: &str = "#@^Fkcs";
const PICTURE: Vec2 = Vec2::new(WIDTH as f32, HEIGHT as f32);
const HURT_TICKS: u32 = 24;
const CHEER_TICKS: u32 = 60;

#[derive(Clone, Copy)]
enum State {
    Alive,
    /// Each of these holds the age at which it began.
    Hurt(u32),
    Cheering(u32),
}

pub struct Cave {
    terrain: Terrain,
    frog: Frog,
    /// Where the next life begins.
    checkpoint: Tile,
    /// Whether the goal still waits for its key. A map with no key is never locked.
    locked: bool,
    state: State,
    way: f32,
    age: u32,
}

impl Cave {
    pub fn new(name: &str, text: &str) -> Result<Cave> {
        let map = Map::parse(name, text, LETTERS)?;
        let start = map.only('@')?;
        let locked = map.find('k').next().is_some();
        Ok(Cave {
            terrain: Terrain::new(map, "#", ""),
            frog: Frog::new(standing_in(start, frog::SIZE)),
            checkpoint: start,
            locked,
            state: State::Alive,
            way: 0.0,
            age: 0,
        })
    }

    /// Whether the frog has reached the goal, and has finished cheering.
    pub fn is_done(&self) -> bool {
        matches!(self.state, State::Cheering(since) if self.age - since >= CHEER_TICKS)
    }

    pub fn tick(&mut self, controls: Controls, events: &mut Vec<&'static str>) {
        self.age += 1;
        self.way = controls.way;
        match self.state {
            State::Alive => {
                match self.frog.tick(controls, &self.terrain) {
                    Some(Jump::Ground) => events.push("jump"),
                    Some(Jump::Double) => events.push("own:double_jump"),
                    Some(Jump::Wall) => events.push("own:wall_jump"),
                    None => {}
                }
                self.touch(events);
            }
            State::Hurt(since) if self.age - since >= HURT_TICKS => {
                self.frog = Frog::new(standing_in(self.checkpoint, frog::SIZE));
                self.state = State::Alive;
            }
            State::Hurt(_) => {}
            State::Cheering(_) => {
                self.frog.tick(Controls::NONE, &self.terrain);
            }
        }
    }

    fn touch(&mut self, events: &mut Vec<&'static str>) {
        let rect = self.frog.body.rect;
        if rect.y > self.terrain.map.size().y {
            events.push("died:pit");
            self.state = State::Hurt(self.age);
        } else if self.touching('^').is_some() {
            events.push("died:spikes");
            self.state = State::Hurt(self.age);
        } else if !self.locked && self.touching('F').is_some() {
            events.push("goal");
            self.state = State::Cheering(self.age);
        }
        if let Some(key) = self.touching('k') {
            events.push("key");
            self.terrain.map.set(key.column, key.row, AIR);
            self.locked = false;
        }
        if let Some(flag) = self.touching('c').filter(|&flag| flag != self.checkpoint) {
            events.push("checkpoint");
            self.checkpoint = flag;
        }
        if self.frog.body.velocity.y >= 0.0 && self.touching('s').is_some() {
            events.push("spring");
            self.frog.bounce();
        }
    }

    fn touching(&self, letter: char) -> Option<Tile> {
        let rect = self.frog.body.rect;
        let mut near = self.terrain.map.tiles_in(rect);
        near.find(|&tile| tile.letter == letter && overlaps(rect, hitbox(tile)))
    }

    /// The camera always has the frog in its middle.
    fn top_left(&self) -> Vec2 {
        middle_pixel(self.frog.body.rect) - PICTURE / 2.0
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        let (map, top_left) = (&self.terrain.map, self.top_left());
        let view = Rect::at(top_left, PICTURE);
        art.scenery.draw(canvas, map, view);
        self.draw_beyond(canvas);
        for tile in map.tiles_in(view) {
            let frame = match tile.letter {
                'k' => art::KEY,
                's' => art::SPRING,
                'c' => art::CHECKPOINT + usize::from(tile == self.checkpoint),
                'F' if self.locked => art::LOCK,
                _ => continue,
            };
            let (x, y) = to_screen(tile.rect().position(), top_left);
            art.things.draw(canvas, frame, x, y, false);
        }
        let Frog { body, facing, .. } = self.frog;
        art.frog
            .draw(canvas, self.frog_frame(), body.rect, facing, top_left);
    }

    /// A centred camera sees past the map's edges, where all is dark.
    fn draw_beyond(&self, canvas: &mut Canvas) {
        let (left, top) = to_screen(Vec2::ZERO, self.top_left());
        let (right, bottom) = to_screen(self.terrain.map.size(), self.top_left());
        fill_rect(canvas, 0, 0, left, HEIGHT, INK);
        fill_rect(canvas, 0, 0, WIDTH, top, INK);
        fill_rect(canvas, right, 0, WIDTH - right, HEIGHT, INK);
        fill_rect(canvas, 0, bottom, WIDTH, HEIGHT - bottom, INK);
    }

    fn frog_frame(&self) -> usize {
        let age = self.age as usize;
        match (self.state, pose_of(&self.frog.body, self.way)) {
            (State::Hurt(_), _) => 13,
            (State::Cheering(_), _) => 14 + age / 8 % 2,
            (_, Pose::Stand) => age / 30 % 2,
            (_, Pose::Run) => 2 + age / 2 % 6,
            (_, Pose::Rise) => 8,
            (_, Pose::Top) => 9,
            (_, Pose::Fall) => 10 + age / 4 % 2,
            (_, Pose::Skid) => 12,
        }
    }

    pub fn inspect(&self, report: &mut Report) {
        report.rect("hero", self.frog.body.rect);
        report.camera(self.top_left());
    }
}

/// Spikes and springs fill only the bottom of their tiles.
fn hitbox(tile: Tile) -> Rect {
    let rect = tile.rect();
    match tile.letter {
        '^' | 's' => Rect::new(rect.x + 2.0, rect.y + 9.0, 12.0, 7.0),
        _ => rect,
    }
}
