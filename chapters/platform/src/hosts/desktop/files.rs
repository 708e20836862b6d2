//! The files of `--record`, `--screenshot` and `--wav`. Each is replaced whole, or left as it was.

use super::flags::Flags;
use super::messages::say;
use crate::session::tape::MOST_TAPED_TICKS;
use crate::{Error, Result, SAMPLE_RATE, Session};
use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

/// Finds out before the run whether its files can be written, and changes none of them.
pub fn check(flags: &Flags) -> Result<()> {
    for path in flags.saved_files() {
        check_one(path).map_err(|cause| cannot_write(path, cause))?;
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

fn check_one(path: &Path) -> io::Result<()> {
    let try_to_make = |path: &Path| {
        File::create_new(path)
            .map(drop)
            .and_then(|()| fs::remove_file(path))
    };
    if !path.exists() {
        return try_to_make(path);
    }
    File::options().append(true).open(path)?;
    if path.is_file() {
        try_to_make(&draft_of(&path.canonicalize()?))?;
    }
    Ok(())
}

/// If one file fails, the others are still written.
pub fn save(flags: &Flags, session: &Session) -> Result<()> {
    let write =
        |path: &Path, bytes: &[u8]| replace(path, bytes).map_err(|cause| cannot_write(path, cause));
    let recorded = flags.record.as_ref().map_or(Ok(()), |path| {
        let (ticks, script) = (session.recorded_ticks(), session.recording());
        let text = format!("# To replay this run: --script FILE --ticks {ticks}\n{script}");
        write(path, text.as_bytes())
    });
    let pictured = flags
        .screenshot
        .as_ref()
        .map_or(Ok(()), |path| write(path, &session.picture().to_png()?));
    let taped = flags.wav.as_ref().map_or(Ok(()), |path| {
        if session.recorded_ticks() > MOST_TAPED_TICKS {
            say(format_args!(
                "warning: {} has only the run's first hour",
                path.display()
            ));
        }
        let wav = to_wav(session.recorded_sound()).map_err(io::Error::other);
        write(path, &wav.map_err(|cause| cannot_write(path, cause))?)
    });
    recorded.and(pictured).and(taped)
}

fn to_wav(samples: &[i16]) -> hound::Result<Vec<u8>> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format)?;
    for &sample in samples {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes); // A device or a pipe.
    }
    // A link stays a link: the file that it leads to is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = draft_of(&path);
    let written = File::create(&draft).and_then(|mut file| {
        if let Ok(old) = path.metadata() {
            let _ = file.set_permissions(old.permissions()); // Some disks have none.
        }
        file.write_all(bytes)?;
        file.sync_all()
    });
    written
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Beside the file, since only a rename within one disk is all or nothing.
fn draft_of(path: &Path) -> PathBuf {
    path.with_file_name(format!(".fledgling-{}.draft", std::process::id()))
}

fn cannot_write(path: &Path, cause: io::Error) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}
