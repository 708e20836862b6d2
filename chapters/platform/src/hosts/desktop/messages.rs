//! Warnings, errors and news for the terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Prints a line on standard error. `eprintln!` would panic if nobody is reading.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn_of_no_sound(cause: impl Display) {
    say(format_args!(
        "warning: the game goes on without sound: {cause}"
    ));
}

pub fn warn_of_another_run(tick: u64) {
    say(format_args!(
        "warning: {}",
        crate::session::hindsight::another_run(tick)
    ));
}

/// After a failure: keeps open a terminal that would close, and take the cause with it.
pub fn wait_to_be_read() {
    if has_own_terminal() && io::stdin().is_terminal() && io::stderr().is_terminal() {
        say("Press Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// Whether the terminal closes with this program. Windows opens such a one at a double click.
#[cfg(windows)]
#[allow(unsafe_code)]
fn has_own_terminal() -> bool {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(list: *mut u32, length: u32) -> u32;
    }
    let mut list = [0; 2];
    // SAFETY: the list is as long as it is said to be.
    unsafe { GetConsoleProcessList(list.as_mut_ptr(), list.len() as u32) == 1 }
}

#[cfg(not(windows))]
fn has_own_terminal() -> bool {
    false
}
