//! Turning on, for a verdict, the warnings that a workshop's manifest turns off.
//!
//! Undone steps would fill an editor with them. So `cargo learn` has cargo compile the learner's
//! crates through this program, as clippy does, and shows only those from outside undone steps.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::Result;

const IS_WRAPPER: &str = "FLEDGLING_WRAPS_RUSTC";

/// Only this program may call it, since cargo is told to run the current one.
pub(crate) fn turn_on(cargo: &mut Command) -> Result<()> {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?);
    cargo.env(IS_WRAPPER, "1");
    Ok(())
}

/// Runs rustc, if cargo started this program in its place.
pub(crate) fn be_rustc() -> Option<ExitCode> {
    env::var_os(IS_WRAPPER)?;
    let mut words = env::args_os().skip(1);
    let mut rustc = Command::new(words.next()?);
    match rustc.args(words).arg("--warn=unused_variables").status() {
        Ok(status) if status.success() => Some(ExitCode::SUCCESS),
        Ok(_) => Some(ExitCode::FAILURE),
        Err(error) => {
            eprintln!("error: cannot run rustc: {error}");
            Some(ExitCode::FAILURE)
        }
    }
}
