//! A game that panics once Right has been tapped, in the function that `BRITTLE` names.
//!
//! The panic's message holds all that the game has been given, so only a true replay repeats it.
//! A name that begins `first_` does not wait for the key, and `title` is a tick of a title screen.

use chapter04::FixedStep;
use platform::{App, Canvas, Game, Key, Report, Setup, Start, Tick, Vec2};

#[derive(Debug, Default)]
struct Brittle {
    place: String,
    setup: Setup,
    /// These stop changing at the tap.
    ticks: u32,
    presses: Vec<u32>,
    pointer: Option<Vec2>,
    is_cracked: bool,
}

impl Brittle {
    fn break_if(&self, is_time: bool, place: &str) {
        assert!(!is_time || self.place != place, "broken: {self:?}");
    }
}

impl Game for Brittle {
    fn on_tick(&mut self, tick: &mut Tick) {
        if !self.is_cracked {
            self.ticks += 1;
            self.presses
                .extend(tick.input().pressed.then_some(self.ticks));
            self.is_cracked = tick.went_down(Key::Right);
            // Only the tick that cracks it asks for the pointer.
            self.pointer = self.is_cracked.then(|| tick.pointer()).flatten();
        }
        tick.sound().fill(self.ticks as i16);
        self.break_if(self.is_cracked, "tick");
        self.break_if(self.is_cracked, "title");
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(0x4488cc);
        self.break_if(self.is_cracked, "draw");
    }

    fn inspect(&self, report: &mut Report) {
        report.value("score", self.presses.len() as u32);
        report.value("best", self.setup.best);
        self.break_if(self.is_cracked, "inspect");
        self.break_if(true, "first_inspect");
    }

    fn wants_restart(&self) -> bool {
        self.break_if(self.is_cracked, "wants_restart");
        self.break_if(true, "first_wants_restart");
        self.is_cracked && self.place == "new"
    }
}

fn main() -> std::process::ExitCode {
    let place = std::env::var("BRITTLE").unwrap_or_default();
    let start = match place.as_str() {
        "title" => Start::TitleScreen,
        _ => Start::AtOnce,
    };
    let new_game = move |setup: Setup| {
        let game = Brittle {
            place: place.clone(),
            setup,
            ..Brittle::default()
        };
        game.break_if(true, "first_new");
        game.break_if(setup.best > 0, "new"); // So after a restart, if there was a press.
        Ok(game)
    };
    let app = App::new("Brittle", new_game)
        .timestep(FixedStep::new)
        .keys(Key::ARROWS)
        .start(start)
        .keep_best_score()
        .sound();
    platform::run(app)
}
