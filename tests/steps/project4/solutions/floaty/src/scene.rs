//! The game's screens, lives, levels and camera.

use crate::map::{Map, TILE, Tile};
use crate::seed::{Controls, Seed};
use crate::{VIEW, art};
use platform::{Canvas, Game, Key, Report, Result, Tick, Vec2};

const LEVELS: [&str; 3] = [
    include_str!("../levels/meadow.txt"),
    include_str!("../levels/thermals.txt"),
    include_str!("../levels/brambles.txt"),
];
const LIVES: u32 = 3;
/// Ticks for which a death, a goal or a game over stays on show.
const LINGER: u32 = 80;
/// The part of the way to its aim that the camera goes in a tick.
const CAMERA_EASE: f32 = 0.015;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Title,
    Playing,
    Dying,
    GameOver,
    Blooming,
    Won,
}

pub struct Scene {
    /// The levels, or one test room.
    maps: Vec<Map>,
    /// An index into `maps`.
    level: usize,
    is_room: bool,
    phase: Phase,
    phase_ticks: u32,
    ticks: u32,
    lives: u32,
    seed: Seed,
    camera: Vec2,
    events: Vec<&'static str>,
}

impl Scene {
    pub fn new(saved: Option<&str>) -> Result<Scene> {
        let room = saved.and_then(|text| text.strip_prefix("room\n"));
        let maps = match room {
            Some(text) => vec![Map::parse(text)?],
            None => LEVELS.into_iter().map(Map::parse).collect::<Result<_>>()?,
        };
        let level = saved.and_then(saved_level).unwrap_or(0);
        let mut scene = Scene {
            seed: Seed::standing_in(maps[level].start),
            maps,
            level,
            is_room: room.is_some(),
            phase: if room.is_some() {
                Phase::Playing
            } else {
                Phase::Title
            },
            phase_ticks: 0,
            ticks: 0,
            lives: LIVES,
            camera: Vec2::ZERO,
            events: Vec::new(),
        };
        scene.camera = scene.camera_aim();
        Ok(scene)
    }

    fn map(&self) -> &Map {
        &self.maps[self.level]
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_ticks = 0;
    }

    fn respawn(&mut self) {
        self.seed = Seed::standing_in(self.map().start);
        self.camera = self.camera_aim();
        self.enter(Phase::Playing);
    }

    fn begin_level(&mut self, level: usize, tick: &mut Tick) {
        self.level = level;
        self.respawn();
        if !self.is_room {
            tick.save(format_args!("level {}", self.level + 1));
        }
    }

    fn begin_again(&mut self, tick: &mut Tick) {
        self.lives = LIVES;
        self.begin_level(0, tick);
        if !self.is_room {
            self.enter(Phase::Title);
        }
    }

    /// Puts the seed a little low in the picture, since the way on is up.
    fn camera_aim(&self) -> Vec2 {
        let aim = self.seed.rect.centre() - Vec2::new(VIEW.x * 0.5, VIEW.y * 0.6);
        let spare = self.map().size() - VIEW;
        Vec2::new(aim.x.min(spare.x).max(0.0), aim.y.max(0.0).min(spare.y))
    }

    /// The camera, on a whole pixel.
    fn top_left(&self) -> Vec2 {
        Vec2::new(self.camera.x.round(), self.camera.y.round())
    }

    fn play(&mut self, tick: &Tick) {
        let controls = Controls {
            steer: f32::from(tick.is_held(Key::Right)) - f32::from(tick.is_held(Key::Left)),
            pressed: tick.went_down(Key::Space),
            held: tick.is_held(Key::Space),
        };
        let map = &self.maps[self.level];
        let was_gliding = self.seed.gliding;
        self.seed.step(controls, map);
        if self.seed.gliding && !was_gliding {
            self.events.push("own:glide");
        }
        if let Some(death) = self.seed.peril(map) {
            self.events.push(death);
            self.lives -= 1;
            self.enter(Phase::Dying);
        } else if map.touches(Tile::Flower, self.seed.rect) {
            self.events.push("goal");
            self.enter(Phase::Blooming);
        }
    }
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        self.ticks += 1;
        self.phase_ticks += 1;
        let pressed = tick.went_down(Key::Space);
        let is_last = self.level + 1 == self.maps.len();
        match self.phase {
            Phase::Title if pressed => self.enter(Phase::Playing),
            Phase::Playing => self.play(tick),
            _ if self.phase_ticks < LINGER => {}
            Phase::Dying if self.lives == 0 => self.enter(Phase::GameOver),
            Phase::Dying => self.respawn(),
            Phase::Blooming if is_last => self.enter(Phase::Won),
            Phase::Blooming => self.begin_level(self.level + 1, tick),
            Phase::GameOver | Phase::Won if pressed => self.begin_again(tick),
            Phase::Title | Phase::GameOver | Phase::Won => {}
        }
        self.camera += (self.camera_aim() - self.camera) * CAMERA_EASE;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let camera = self.top_left();
        art::sky(canvas, self.level, camera);
        art::tiles(canvas, self.map(), camera, self.ticks);
        let middle = self.seed.rect.centre() - camera;
        let progress = self.phase_ticks as f32 / LINGER as f32;
        match self.phase {
            Phase::Dying | Phase::Blooming => art::puff(canvas, middle, progress),
            Phase::GameOver => {}
            _ => art::seed(canvas, &self.seed, middle),
        }
        match self.phase {
            Phase::Title => art::banner(
                canvas,
                "Thistledown",
                "← → drift   Space jump\nKeep Space down to glide\n\nPress Space",
            ),
            Phase::GameOver => art::banner(canvas, "Game over", "Space to begin again"),
            Phase::Won => art::banner(canvas, "In bloom", "You won!\nSpace to begin again"),
            _ => art::status(canvas, self.lives, self.level + 1, self.maps.len()),
        }
    }

    fn inspect(&self, report: &mut Report) {
        if !matches!(self.phase, Phase::Title | Phase::Dying | Phase::GameOver) {
            report.rect("hero", self.seed.rect);
        }
        report.camera(self.top_left());
        report.value("tile", TILE);
        report.value("level", self.level as u32 + 1);
        report.value("levels", self.maps.len() as u32);
        report.value("lives", self.lives);
        for event in &self.events {
            report.event(event);
        }
        match self.phase {
            Phase::GameOver => report.over("Game over"),
            Phase::Won => report.over("You won"),
            _ => {}
        }
    }
}

/// The index of the level that a save names, if the game has it.
fn saved_level(text: &str) -> Option<usize> {
    let number: usize = text.strip_prefix("level ")?.trim().parse().ok()?;
    (1..=LEVELS.len()).contains(&number).then(|| number - 1)
}
