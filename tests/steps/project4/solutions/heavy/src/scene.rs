//! The whole game: which level is played, and what is saved.

use chapter12::Events;
use chapter18::Mixer;
use chapter22::TILE;
use chapter23::Controls;
use platform::{Canvas, Game, Report, Result, TextStyle, Tick, draw_text};

use crate::art::Art;
use crate::event::Event;
use crate::level::{Level, Outcome};

/// Each level's name and map.
const LEVELS: [(&str, &str); 3] = [
    ("Run-up", include_str!("../levels/run_up.txt")),
    ("Knock first", include_str!("../levels/knock_first.txt")),
    ("The drop", include_str!("../levels/the_drop.txt")),
];
/// The wait after a death or a goal.
const PAUSE_TICKS: u32 = 60;

pub struct Scene {
    art: Art,
    /// The map of a test room, which is played in place of any level.
    room: Option<String>,
    /// Which of the levels, from 1.
    number: usize,
    level: Level,
    paused_for: u32,
    finished: bool,
    events: Events<Event>,
    mixer: Mixer,
}

impl Scene {
    pub fn new(saved: Option<&str>) -> Result<Scene> {
        let saved = saved.unwrap_or("");
        let room = saved.strip_prefix("room\n");
        let number = saved_level(saved).unwrap_or(1);
        Ok(Scene {
            art: Art::load()?,
            room: room.map(String::from),
            number,
            level: Level::parse(room.unwrap_or(LEVELS[number - 1].1))?,
            paused_for: 0,
            finished: false,
            events: Events::empty(),
            mixer: Mixer::silent(),
        })
    }

    /// Begins the next life, or ends the game.
    fn go_on(&mut self, outcome: Outcome) {
        if outcome == Outcome::Won && self.room.is_none() {
            if self.number == LEVELS.len() {
                self.finished = true;
                return;
            }
            self.number += 1;
        }
        let text = self.room.as_deref().unwrap_or(LEVELS[self.number - 1].1);
        self.level = Level::parse(text).expect("every level is a valid map");
        self.paused_for = 0;
    }
}

/// The level that a save names, if the game has it.
fn saved_level(saved: &str) -> Option<usize> {
    let number = saved.strip_prefix("level ")?.trim().parse().ok()?;
    (1..=LEVELS.len()).contains(&number).then_some(number)
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        self.level.advance(Controls::read(tick), &mut self.events);
        if self.events.read().contains(&Event::Goal) && self.room.is_none() {
            // After the last level, a new game begins at the first.
            tick.save(format_args!("level {}", self.number % LEVELS.len() + 1));
        }
        if let Some(outcome) = self.level.outcome() {
            self.paused_for += 1;
            if self.paused_for == PAUSE_TICKS {
                self.go_on(outcome);
            }
        }
        for event in self.events.read() {
            event.play(&mut self.mixer);
        }
        self.mixer.fill(tick.sound());
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.level.draw(canvas, &self.art);
        let width = canvas.width;
        if self.room.is_none() {
            draw_text(
                canvas,
                LEVELS[self.number - 1].0,
                width - 8,
                10,
                TextStyle::right(1),
            );
        }
        if self.finished {
            draw_text(
                canvas,
                "Shift over. You won!",
                width / 2,
                120,
                TextStyle::centred(3),
            );
        }
    }

    fn inspect(&self, report: &mut Report) {
        self.level.inspect(report);
        report.value("tile", TILE);
        report.value("level", self.number as u32);
        report.value("levels", LEVELS.len() as u32);
        for event in self.events.read() {
            report.event(event.name());
        }
        if self.finished {
            report.over("You won");
        }
    }
}
