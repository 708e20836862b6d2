//! The functions that freeze, step and seek. `web/calls.d.ts` states their replies.
//!
//! A module has them only with the feature `web-rewind`, so an exported page has none.

// As in `exports.rs`.
#![allow(unsafe_code)]

use super::{Player, act, ask, change};
use crate::{Result, Session};

/// Freezes, and takes one tick.
#[unsafe(no_mangle)]
extern "C" fn step() -> usize {
    act(|player| player.session.step())
}

/// Stops time (1), or resumes it (0).
#[unsafe(no_mangle)]
extern "C" fn set_frozen(frozen: u32) -> usize {
    change(|player| player.session.freeze(frozen == 1))
}

/// Shows the overlay (1), or hides it (0).
#[unsafe(no_mangle)]
extern "C" fn show_hitboxes(shown: u32) -> usize {
    change(|player| player.session.show_hitboxes(shown == 1))
}

/// Sets out for a tick.
#[unsafe(no_mangle)]
extern "C" fn begin_seek(tick: u32) -> usize {
    travel(|session| session.begin_seek(tick.into()))
}

/// Plays at most this many more ticks of a seek.
#[unsafe(no_mangle)]
extern "C" fn seek_on(most_ticks: u32) -> usize {
    travel(|session| session.seek_on(most_ticks.into()))
}

/// Leaves a seek at the tick that it has reached.
#[unsafe(no_mangle)]
extern "C" fn give_up_seek() -> usize {
    change(|player| player.session.give_up_seek())
}

/// Changes nothing.
#[unsafe(no_mangle)]
extern "C" fn whereabouts() -> usize {
    travel(|_| Ok(()))
}

/// Replies with the JSON that `Whereabouts` describes.
fn travel(action: impl FnOnce(&mut Session) -> Result<()>) -> usize {
    ask(|player: &mut Player| {
        action(&mut player.session)?;
        player.notice_end();
        let session = &player.session;
        Ok(format!(
            r#"{{"ticks":{},"wanted":{},"length":{},"seeking":{},"hit":{}}}"#,
            session.ticks(),
            session.wanted_tick(),
            session.run_length(),
            session.seeking().is_some(),
            player.death.map_or(0, |death| death.tick),
        ))
    })
}
