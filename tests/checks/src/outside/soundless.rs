//! Mixing a game's sound takes longer than playing it, and most checks do not listen.

use std::cell::Cell;
use std::{env, fs};

use crate::entry::VARIABLE;
use crate::panics::catch;

thread_local! {
    static IS_SOUNDLESS: Cell<bool> = const { Cell::new(false) };
}

/// Runs a check that has long runs and no snapshot, and gives its games no samples to fill.
///
/// A right game may rely on them: it may index them, or draw its noise and its stars from the same
/// dice. So a failure here counts for nothing. The check runs again with sound, and that decides.
pub fn without_sound<T>(check: fn() -> T) -> T {
    let findings = env::var_os(VARIABLE).map(|path| (fs::read(&path).unwrap_or_default(), path));
    IS_SOUNDLESS.set(true);
    let result = catch(check);
    IS_SOUNDLESS.set(false);
    result.unwrap_or_else(|_| {
        if let Some((as_they_were, path)) = findings {
            fs::write(path, as_they_were).expect("the findings could not be written");
        }
        check()
    })
}

pub(super) fn is_soundless() -> bool {
    IS_SOUNDLESS.get()
}
