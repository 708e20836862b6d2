//! Running other programs.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

/// A quiet cargo in this folder.
pub fn cargo(folder: &Path) -> Command {
    let mut cargo = fledgling_learn::cargo();
    // The variable also stops `cargo learn` from printing how long a build has taken.
    cargo.current_dir(folder).env("CARGO_TERM_QUIET", "true");
    cargo
}

/// The exit status, and standard output and standard error together as a terminal shows them.
pub fn printed_by(mut command: Command) -> Result<(Option<i32>, String)> {
    let (mut reader, writer) = std::io::pipe()?;
    command.env("NO_COLOR", "1").env("RUST_BACKTRACE", "0");
    command
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    let mut child = command.spawn().context("cannot start the command")?;
    // The command holds the pipe's writing ends, and reading ends only once all are closed.
    drop(command);
    let mut printed = Vec::new();
    reader.read_to_end(&mut printed)?;
    let printed = String::from_utf8_lossy(&printed).into_owned();
    Ok((child.wait()?.code(), printed))
}
