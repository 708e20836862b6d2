//! Warnings for whoever is making a game.
//!
//! On a desktop they go straight to standard error, so that a test shows them too, even one that
//! passes. A page has no such thing, so there they wait for the host.

use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

static WAITING: Mutex<String> = Mutex::new(String::new());

/// In a page: the lines of the warnings since the last call.
pub(crate) fn take_warnings() -> String {
    std::mem::take(&mut WAITING.lock().unwrap_or_else(PoisonError::into_inner))
}

#[cfg(target_family = "wasm")]
pub(crate) fn say(warning: &dyn Display) {
    use std::fmt::Write;
    let mut waiting = WAITING.lock().unwrap_or_else(PoisonError::into_inner);
    let _ = writeln!(waiting, "{warning}");
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn say(warning: &dyn Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr().lock(), "{warning}");
}
