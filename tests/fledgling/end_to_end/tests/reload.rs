//! Changing a game while it runs, and rewinding it, in a real window.
//!
//! These need Xvfb, xdotool and X's small tools:
//! `cargo test -p fledgling-end-to-end --test reload -- --ignored`.
#![cfg(target_os = "linux")]

#[path = "reload/faults.rs"]
mod faults;
#[path = "reload/keeper.rs"]
mod keeper;
#[path = "reload/rewind.rs"]
mod rewind;
#[path = "reload/watch.rs"]
mod watch;

use fledgling_end_to_end::Desktop;
use std::sync::MutexGuard;

/// For `keeper`: what runs the programs, if they are built for Windows.
const RUNNER: Option<&str> = None;

/// For `keeper`. Only under Wine must a test wait its turn.
fn new_desktop() -> (Option<MutexGuard<'static, ()>>, Desktop) {
    (None, Desktop::with_screen(800, 600))
}
