//! Warnings, errors and news for the terminal.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line on standard error. `eprintln!` would panic if nobody is reading.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn_of_no_sound(cause: impl Display) {
    say(format_args!(
        "warning: the game goes on without sound: {cause}"
    ));
}
