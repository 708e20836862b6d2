//! Turns the flight of the checks' bot into a list of presses.

use anyhow::Result;
use checks::bot;
use platform::{App, Options, Script, Session};

/// The ticks up to `last_tick` on which to press, on top of the script's own presses.
pub fn presses(app: App, seed: u64, script: Script, last_tick: u64) -> Result<Vec<u64>> {
    let mut session = Session::new(app, Options::scripted(seed, script))?;
    let mut presses = Vec::new();
    for tick in 1..=last_tick {
        let input = bot(session.report());
        session.tick(&input)?;
        presses.extend(input.pressed.then_some(tick));
        if session.report().death().is_some() {
            break;
        }
    }
    Ok(presses)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_survives_twenty_pairs_on_each_of_twenty_courses() {
        const TICKS: u64 = 1300;
        for seed in 0..20 {
            let presses = presses(chapter12::app(), seed, Script::default(), TICKS).unwrap();
            let options = Options::scripted(seed, Script::pressing(presses));
            let mut session = Session::new(chapter12::app(), options).unwrap();
            session.run_to(TICKS).unwrap();
            assert!(session.take_death().is_none(), "it died on seed {seed}");
        }
    }
}
