//! The whole game: which level is being played, and what comes after it.

use chapter12::Events;
use chapter22::TILE;
use platform::{Canvas, Game, Key, Report, Result, Setup, Tick};

use crate::art::Art;
use crate::effects::Effects;
use crate::event::Event;
use crate::hud::{ENDING, draw_ending, draw_name};
use crate::level::Level;
use crate::progress;

const LEVELS: [(&str, &str); 3] = [
    ("1. Jump, then dash", include_str!("../levels/1.txt")),
    ("2. A long way down", include_str!("../levels/2.txt")),
    ("3. Second wind", include_str!("../levels/3.txt")),
];
const TICKS_OF_CHEER: u32 = 70;

pub struct Scene {
    art: Art,
    /// Each with its name.
    levels: Vec<(&'static str, Level)>,
    current: usize,
    events: Events<Event>,
    effects: Effects,
}

impl Scene {
    // ANCHOR: new
    pub fn new(setup: Setup, saved: Option<&str>) -> Result<Scene> {
        let mut levels = Vec::new();
        if let Some(room) = saved.and_then(|text| text.strip_prefix("room\n")) {
            levels.push(("", Level::parse("the room", room)?));
        } else {
            for (name, text) in LEVELS {
                levels.push((name, Level::parse(name, text)?));
            }
        }
        Ok(Scene {
            art: Art::load()?,
            current: progress::load(saved, levels.len()).unwrap_or(0),
            levels,
            events: Events::empty(),
            effects: Effects::new(setup.seed),
        })
    }
    // ANCHOR_END: new

    fn is_over(&self) -> bool {
        let (_, level) = &self.levels[self.current];
        self.current + 1 == self.levels.len() && level.ticks_since_goal().is_some()
    }
}

impl Game for Scene {
    // ANCHOR: on_tick
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        let next = (self.current + 1) % self.levels.len();
        let (_, level) = &mut self.levels[self.current];
        level.tick(tick, &mut self.events);
        self.effects.listen(self.events.read(), &level.robot);
        self.effects.mixer.fill(tick.sound());

        let has_cheered = level.ticks_since_goal() >= Some(TICKS_OF_CHEER);
        // A room is a game of one level, and has no progress to keep.
        if self.events.read().contains(&Event::ReachedGoal) && next != self.current {
            progress::save(tick, next);
        }
        if has_cheered && (!self.is_over() || tick.went_down(Key::Space)) {
            self.current = next;
            self.levels[next].1.restart();
        }
    }
    // ANCHOR_END: on_tick

    fn draw(&self, canvas: &mut Canvas) {
        let (name, level) = &self.levels[self.current];
        level.draw(canvas, &self.art);
        self.effects.draw(canvas, level.camera.top_left());
        draw_name(canvas, name);
        if self.is_over() {
            draw_ending(canvas);
        }
    }

    // ANCHOR: inspect
    fn inspect(&self, report: &mut Report) {
        self.levels[self.current].1.inspect(report);
        report.value("tile", TILE);
        report.value("level", self.current as u32 + 1);
        report.value("levels", self.levels.len() as u32);
        for event in self.events.read() {
            report.event(event.name());
        }
        if self.is_over() {
            report.over(ENDING);
        }
    }
    // ANCHOR_END: inspect
}
