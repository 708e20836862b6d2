//! Project 4: tiny levels that show how one is designed. Chapter 23's chick plays them.

use chapter04::FixedStep;
use chapter22::{Map, morning};
use chapter23::{Controls, LEGEND, LETTERS, Level, Tuning};
use platform::{App, Canvas, Error, Game, Key, Report, Result, Tick};

/// Each level's name and text. The page lists the same files, and `labproject4.js` has their order.
pub const LESSONS: [(&str, &str); 4] = [
    ("taught", include_str!("../../levels/taught.txt")),
    ("unfair", include_str!("../../levels/unfair.txt")),
    ("sized", include_str!("../../levels/sized.txt")),
    ("limit", include_str!("../../levels/limit.txt")),
];

/// A press that comes sooner than this after the goal was meant for the level.
const CHEER_TICKS: u32 = 45;

/// A game of the one level of [`LESSONS`] that has this name.
pub fn lesson(name: &str) -> Result<App> {
    let found = LESSONS.into_iter().find(|lesson| lesson.0 == name);
    let (name, text) = found.ok_or_else(|| Error::new(format!("there is no lesson `{name}`")))?;
    let new = move |_| {
        let map = Map::parse(name, text, LETTERS)?;
        Ok(Lesson(Level::new(map, morning(LEGEND)?, Tuning::CHICK)?))
    };
    Ok(App::new(name, new)
        .size(384, 216)
        .keys(&[Key::Left, Key::Right, Key::Space])
        .timestep(FixedStep::new))
}

struct Lesson(Level);

impl Game for Lesson {
    fn on_tick(&mut self, tick: &mut Tick) {
        let controls = Controls::read(tick);
        match controls.jump_pressed && self.0.ticks_since_goal() > Some(CHEER_TICKS) {
            true => self.0.restart(),
            false => self.0.tick(controls),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        self.0.inspect(report);
        report.value("won", u32::from(self.0.ticks_since_goal().is_some()));
    }
}
