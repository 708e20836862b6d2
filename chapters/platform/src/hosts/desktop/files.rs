//! The files of `--record`, `--screenshot` and `--wav`, and the last run. Each is replaced whole, or left as it was.

use super::disk;
use super::flags::Flags;
use super::messages::say;
use super::wav::Wav;
use crate::session::recorder::Recording;
use crate::session::tape::MOST_TAPED_TICKS;
use crate::{Canvas, Error, Result, Script};
use std::env;
use std::io::{self, Write};
use std::path::Path;

const LAST_RUN: &str = "FLEDGLING_LAST_RUN";

/// Finds out before the run whether its files can be written, and changes none of them.
pub fn check(flags: &Flags) -> Result<()> {
    for path in flags.saved_files() {
        disk::check_replace(path).map_err(|cause| cannot_write(path, cause))?;
    }
    for (path, what, format) in [
        (&flags.screenshot, "a screenshot", "PNG"),
        (&flags.wav, "a saved sound", "WAV"),
    ] {
        if let Some(path) = path
            && path
                .extension()
                .is_some_and(|it| !it.eq_ignore_ascii_case(format))
        {
            say(format_args!(
                "warning: {what} is always a {format}, and {} will be one too",
                path.display()
            ));
        }
    }
    Ok(())
}

/// `what` is what the script replays in `ticks`: a run, or a crash.
pub fn save_script(flags: &Flags, script: &Script, ticks: u64, what: &str) -> Result<()> {
    let Some(path) = &flags.record else {
        return Ok(());
    };
    let text = format!("# To replay this {what}: --script FILE --ticks {ticks}\n{script}");
    write(path, text.as_bytes())
}

/// Whether `cargo learn` has named a file for the last run, which its `keep` makes a test of.
pub fn wants_last_run() -> bool {
    env::var_os(LAST_RUN).is_some()
}

/// A run with no tick leaves the one before it there.
pub fn save_last_run(run: &Recording) {
    if let Some(path) = env::var_os(LAST_RUN).filter(|_| run.ticks > 0)
        && let Err(error) = write(Path::new(&path), run.to_string().as_bytes())
    {
        say(format_args!("warning: {error}"));
    }
}

pub fn save_picture(flags: &Flags, picture: Option<Canvas>) -> Result<()> {
    match (&flags.screenshot, picture) {
        (Some(path), Some(picture)) => write(path, &picture.to_png()?),
        _ => Ok(()),
    }
}

pub fn save_sound(flags: &Flags, wav: Option<Wav>, ticks: u64) -> Result<()> {
    let (Some(path), Some(wav)) = (&flags.wav, wav) else {
        return Ok(());
    };
    if ticks > MOST_TAPED_TICKS {
        say(format_args!(
            "warning: {} has only the run's first hour",
            path.display()
        ));
    }
    wav.save().map_err(|cause| cannot_write(path, cause))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    disk::replace(path, |file| file.write_all(bytes)).map_err(|cause| cannot_write(path, cause))
}

fn cannot_write(path: &Path, cause: io::Error) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}
