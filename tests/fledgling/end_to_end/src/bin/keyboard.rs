//! A game that lists every key, for the tests to play. It reports what each does.
//!
//! A key that goes down is an event of its name, and one that goes up is a value of its name.
//! `KEYBOARD_TYPING=1` takes typing too.

use chapter04::FixedStep;
use platform::{App, Canvas, Game, Key, Report, Tick};
use std::process::ExitCode;

#[rustfmt::skip]
const KEYS: &[Key] = {
    use Key::*;
    &[
        Left, Right, Up, Down, Space, Enter, Escape, Shift, Backspace, MouseLeft, MouseRight,
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ]
};

#[derive(Default)]
struct Keyboard {
    went_down: Vec<Key>,
    went_up: Vec<Key>,
    typed: u32,
}

impl Game for Keyboard {
    fn on_tick(&mut self, tick: &mut Tick) {
        let keys = || KEYS.iter().copied();
        self.went_down = keys().filter(|&key| tick.went_down(key)).collect();
        self.went_up = keys().filter(|&key| tick.went_up(key)).collect();
        self.typed += tick.typed().chars().count() as u32;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(0x3f7fd9);
    }

    fn inspect(&self, report: &mut Report) {
        for key in &self.went_down {
            report.event(key.name());
        }
        for key in &self.went_up {
            report.value(key.name(), 0);
        }
        report.value("typed", self.typed);
    }
}

fn main() -> ExitCode {
    let app = App::new("Keyboard", |_| Ok(Keyboard::default()))
        .timestep(FixedStep::new)
        .size(360, 120)
        .keys(KEYS)
        .sound();
    platform::run(match std::env::var_os("KEYBOARD_TYPING") {
        Some(_) => app.typing(),
        None => app,
    })
}
