//! The programs in `tests/learn/helpers`. Their libraries would slow a learner's first verdict, so
//! they are no part of this tool, and are built when a command first needs them.

use std::process::Command;

use anyhow::{Result, bail};

use crate::course::Course;
use crate::system::cargo;
use crate::words;

/// The command that runs the program of this package.
pub(crate) fn helper(course: &Course, package: &str, profile: &str) -> Result<Command> {
    let mut command = cargo::cargo();
    command.current_dir(&course.root);
    command.args(["build", "--profile", profile, "-p", package]);
    let build = cargo::build(command)?;
    if let Some(error) = build.errors.first() {
        bail!(words::helper_does_not_compile(package, &error.text));
    }
    Ok(Command::new(build.program(package)?))
}
