//! Everything that leaves a run: the trace, messages and files.

use super::best_score::BestScore;
use super::flags::Flags;
use super::messages::say;
use crate::{Death, Error, Result, Session};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::path::Path;

pub struct Output {
    trace: BufWriter<Stdout>,
    open: bool,
    best_score: Option<BestScore>,
}

impl Output {
    pub fn new(best_score: Option<BestScore>) -> Self {
        Self {
            trace: BufWriter::new(io::stdout()),
            open: true,
            best_score,
        }
    }

    /// False once the trace's reader has gone, as `head` does.
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// Passes on what has happened since the last call.
    pub fn publish(&mut self, session: &mut Session) -> Result<()> {
        // Saved now, not on the way out, which a crash never reaches.
        if let (Some(score), Some(file)) = (session.take_score_to_save(), &mut self.best_score) {
            session.raise_best(file.save(score));
        }
        if let Some(Death { cause, tick, .. }) = session.take_death() {
            say(format_args!("died:{cause} on tick {tick}"));
        }
        let written = self.trace.write_all(session.trace().as_bytes());
        session.clear_trace();
        self.check(written)
    }

    pub fn flush(&mut self) -> Result<()> {
        let flushed = self.trace.flush();
        self.check(flushed)
    }

    fn check(&mut self, result: io::Result<()>) -> Result<()> {
        match result {
            Err(cause) if cause.kind() == ErrorKind::BrokenPipe => self.open = false,
            Err(cause) => return Err(Error::new(format!("cannot write the trace: {cause}"))),
            Ok(()) => {}
        }
        Ok(())
    }
}

/// Finds out before the run whether its files can be written, and changes none of them.
pub fn check_files(flags: &Flags) -> Result<()> {
    for path in flags.record.iter().chain(&flags.screenshot) {
        let checked = match File::create_new(path).map(drop) {
            Ok(()) => fs::remove_file(path),
            Err(_) if path.exists() => File::options().append(true).open(path).map(drop),
            Err(cause) => Err(cause),
        };
        checked.map_err(|cause| cannot_write(path, cause))?;
    }
    Ok(())
}

/// Writes `--record` and `--screenshot`. If one fails, the other is still written.
pub fn save_files(flags: &Flags, session: &Session) -> Result<()> {
    let write = |path: &Path, bytes: &[u8]| {
        fs::write(path, bytes).map_err(|cause| cannot_write(path, cause))
    };
    let recorded = flags.record.as_ref().map_or(Ok(()), |path| {
        let (ticks, script) = (session.recorded_ticks(), session.recording());
        let text = format!("# To replay this run: --script FILE --ticks {ticks}\n{script}");
        write(path, text.as_bytes())
    });
    let pictured = flags
        .screenshot
        .as_ref()
        .map_or(Ok(()), |path| write(path, &session.picture().to_png()?));
    recorded.and(pictured)
}

fn cannot_write(path: &Path, cause: io::Error) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}
