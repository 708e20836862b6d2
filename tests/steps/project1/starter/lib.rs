//! Project 1. The checks call only `app`: all the rest is yours to change.

use platform::{App, Canvas, Game, Input, Report};

struct Scene;

impl Game for Scene {
    fn tick(&mut self, _input: &Input) {}

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, _report: &mut Report) {}
}

/// This project, ready for the platform to run.
pub fn app() -> App {
    App::new("Firefly", |_setup| Ok(Scene))
}
