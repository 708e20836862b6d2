//! Project 4. The checks call only `app`: all the rest is yours to change.

use platform::{App, Canvas, Game, Report, Tick};

struct Scene;

impl Game for Scene {
    fn on_tick(&mut self, _tick: &mut Tick) {}

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, _report: &mut Report) {}
}

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::with_save("Untitled", |_setup, _saved| Ok(Scene))
}
