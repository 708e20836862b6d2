//! Playing the whole game.

use chapter19::{Flight, Scene};
use checks::Played;
use platform::{Input, Report, Setup, Tick};

pub fn scene(seed: u64) -> Scene {
    Scene::new(Setup::seeded(seed)).unwrap()
}

pub fn pressing(pressed: bool) -> Tick {
    Tick::new().with_input(Input::new(pressed, None))
}

/// The bot's flight on seed 1, up to its death if it has one.
pub fn flown(ticks: usize) -> Played {
    let mut played = checks::flown(&mut scene(1), ticks);
    if let Some(&(tick, _)) = played.events("died:").first() {
        played.0.truncate(tick + 1);
    }
    played
}

pub fn report_of(flight: &Flight) -> Report {
    let mut report = Report::new();
    flight.inspect(&mut report);
    report
}
