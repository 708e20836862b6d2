//! Everything that leaves a run: the trace, messages, the best score and files.

use super::best_score::BestScore;
use super::exits::Interrupt;
use super::files;
use super::flags::Flags;
use super::messages::say;
use crate::{Death, Error, Result, Session};
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

pub struct Output<'a> {
    flags: &'a Flags,
    trace: BufWriter<Stdout>,
    open: bool,
    best_score: Option<BestScore>,
    pub interrupt: Interrupt,
}

impl<'a> Output<'a> {
    pub fn new(flags: &'a Flags, best_score: Option<BestScore>) -> Result<Self> {
        let interrupt = Interrupt::default();
        // With nothing to save, Ctrl-C is best left to stop the program by itself.
        if flags.saved_files().next().is_some() || best_score.is_some() {
            let failed = |cause| Error::new(format!("cannot listen for Ctrl-C: {cause}"));
            interrupt.listen().map_err(failed)?;
        }
        Ok(Self {
            flags,
            trace: BufWriter::new(io::stdout()),
            open: true,
            best_score,
            interrupt,
        })
    }

    /// False after Ctrl-C, and once the trace's reader has gone, as `head` does.
    pub fn is_wanted(&self) -> bool {
        self.open && !self.interrupt.has_come()
    }

    /// Saves all that is left to save, when play is over.
    pub fn finish(&mut self, session: &mut Session) -> Result<()> {
        session.count_score();
        let saved = files::save(self.flags, session);
        let published = self.publish(session).and_then(|()| self.flush());
        saved.and(published)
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
