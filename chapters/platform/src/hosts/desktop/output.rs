//! Everything that leaves a run: the trace, messages, the best score, the saved game and files.

use super::Stores;
use super::best_score::BestScore;
use super::exits::Interrupt;
use super::files;
use super::flags::Flags;
use super::messages::say;
use super::saved_game::SavedGame;
use super::wav::Wav;
use crate::{Canvas, Death, Error, Result, Session};
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

pub struct Output<'a> {
    flags: &'a Flags,
    trace: BufWriter<Stdout>,
    open: bool,
    best_score: Option<BestScore>,
    saved_game: Option<SavedGame>,
    wav: Option<Wav<'a>>,
    pub interrupt: Interrupt,
}

impl<'a> Output<'a> {
    pub(super) fn new(
        flags: &'a Flags,
        Stores {
            best_score,
            saved_game,
        }: Stores,
    ) -> Result<Self> {
        let interrupt = Interrupt::default();
        // With nothing to save, Ctrl-C is best left to stop the program by itself.
        if flags.saved_files().next().is_some()
            || files::wants_last_run()
            || best_score.is_some()
            || saved_game.is_some()
        {
            let failed = |cause| Error::new(format!("cannot listen for Ctrl-C: {cause}"));
            interrupt.listen().map_err(failed)?;
        }
        Ok(Self {
            flags,
            trace: BufWriter::new(io::stdout()),
            open: true,
            best_score,
            saved_game,
            wav: flags.wav.as_deref().map(Wav::new),
            interrupt,
        })
    }

    /// False after Ctrl-C, and once the trace's reader has gone, as `head` does.
    pub fn is_wanted(&self) -> bool {
        self.open && !self.interrupt.has_come()
    }

    /// Saves all that is left to save, when play is over. If one file fails, the others are
    /// still written.
    pub fn finish(&mut self, session: &mut Session) -> Result<()> {
        self.store_save(session);
        // A replay draws its last frame even if nobody looks, since it may be of a crash there.
        let is_drawn = self.flags.screenshot.is_some() || self.flags.script.is_some();
        let picture = is_drawn.then(|| session.picture());
        session.forget_future();
        files::save_last_run(session.last_run());
        let (script, ticks) = (session.recording(), session.recorded_ticks());
        let recorded = files::save_script(self.flags, script, ticks, "run");
        recorded.and(self.finish_all_but_script(session, picture))
    }

    /// Saves the screenshot, the sound, the best score and the end of the trace.
    pub fn finish_all_but_script(
        &mut self,
        session: &mut Session,
        picture: Option<Canvas>,
    ) -> Result<()> {
        session.count_score();
        let published = self.publish(session);
        let pictured = files::save_picture(self.flags, picture);
        let taped = files::save_sound(self.flags, self.wav.take(), session.recorded_ticks());
        pictured.and(taped).and(published).and(self.flush())
    }

    /// Stores the saved game now, if it has changed.
    pub fn store_save(&mut self, session: &mut Session) {
        if let Some(file) = &mut self.saved_game {
            file.store(session.take_save());
        }
    }

    /// Passes on what has happened since the last call.
    pub fn publish(&mut self, session: &mut Session) -> Result<()> {
        if let (Some(wav), Some(sound)) = (&mut self.wav, session.unsaved_sound()) {
            wav.add(sound);
        }
        // Saved now, not on the way out, which a killed game never reaches.
        if let (Some(score), Some(file)) = (session.take_score_to_save(), &mut self.best_score) {
            session.raise_best(file.save(score));
        }
        if self.saved_game.as_ref().is_some_and(SavedGame::has_rested) {
            self.store_save(session);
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
