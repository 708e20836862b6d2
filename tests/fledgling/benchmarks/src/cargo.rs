//! Running cargo, here and on the small crates that are the baselines.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Outcome;
use crate::timing::timed;

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder).env_remove("CARGO_TARGET_DIR");
    command.env("FLEDGLING_LANG", "en");
    command
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Outcome<String> {
    let output = command.output()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?} failed:\n{printed}{complaint}").into());
    }
    Ok(printed.into_owned())
}

/// Makes a crate of one file, with cargo's default profiles and the checkout's versions.
pub fn small_crate(folder: &Path, dependencies: &str, file: &str, code: &str) -> Outcome {
    fs::create_dir_all(folder.join("src"))?;
    let package = "[package]\nname = \"baseline\"\nedition = \"2024\"\n[workspace]\n[dependencies]";
    fs::write(
        folder.join("Cargo.toml"),
        format!("{package}\n{dependencies}"),
    )?;
    fs::copy(checkout().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    fs::write(folder.join("src").join(file), code)?;
    output(cargo(folder).arg("fetch")).map(drop)
}

/// How long a command takes, if it succeeds.
pub fn seconds(command: &mut Command) -> Outcome<f64> {
    let (time, printed) = timed(|| output(command));
    printed.map(|_| time)
}
