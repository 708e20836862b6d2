//! A game whose sound is easy to judge: one level, as high as can be, which each press turns over.
//!
//! So a recording shows every gap, the very sample of every press, and the host's limit.

use chapter04::FixedStep;
use platform::{App, Canvas, Game, Report, Tick};

struct Hum(i16);

impl Game for Hum {
    fn on_tick(&mut self, tick: &mut Tick) {
        if tick.input().pressed {
            self.0 = -self.0;
        }
        tick.sound().fill(self.0);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(0x4488cc);
    }

    fn inspect(&self, _report: &mut Report) {}
}

fn main() -> std::process::ExitCode {
    let app = App::new("Hum", |_| Ok(Hum(i16::MAX)));
    platform::run(app.timestep(FixedStep::new).sound())
}
