//! Seeking in a window, which must go on answering: rewinding by a key, and opening at a tick.

use super::bindings::{Bindings, Command, Meaning, name};
use crate::hosts::desktop::messages::warn_of_another_run;
use crate::{Result, Session};
use std::time::{Duration, Instant};

/// A seek that takes longer than this shows how far it has got.
const TIME_BETWEEN_FRAMES: Duration = Duration::from_millis(200);
const TICKS_BETWEEN_LOOKS_AT_THE_TIME: u64 = 16;
/// The key steps back once, and runs back after it has been held for this long.
const DELAY: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_nanos(16_666_667);

#[derive(Default)]
pub struct Seeker {
    /// Whether play goes on by itself when the seek arrives.
    pub thaws: bool,
    /// How long the key has been held, less the ticks that it has gone back for that.
    held_for: Option<Duration>,
    /// The first tick on which a replay has differed from the run.
    differs_at: Option<u64>,
    /// Otherwise each step back would tell of the same death again.
    is_rewinding: bool,
    /// Called once, when the first seek is over.
    pub on_arrival: Option<fn(&Session)>,
}

impl Seeker {
    pub fn open_at(&mut self, session: &mut Session, tick: u64, is_frozen: bool) -> Result<()> {
        self.thaws = !is_frozen;
        session.begin_seek(tick)
    }

    pub fn step_back(&mut self, session: &mut Session) -> Result<()> {
        self.held_for = Some(Duration::ZERO);
        self.go_back(session, 1)
    }

    /// While the key is held, time runs backwards at its usual pace, however few frames show it.
    pub fn run_back(
        &mut self,
        session: &mut Session,
        is_held: bool,
        elapsed: Duration,
    ) -> Result<()> {
        self.held_for = self.held_for.filter(|_| is_held).map(|time| time + elapsed);
        let Some(time) = self
            .held_for
            .as_mut()
            .filter(|_| session.seeking().is_none())
        else {
            return Ok(());
        };
        let ticks = time.saturating_sub(DELAY).div_duration_f32(TICK) as u32;
        *time -= (TICK * ticks).min(*time);
        match ticks {
            0 => Ok(()),
            _ => self.go_back(session, ticks.into()),
        }
    }

    fn go_back(&mut self, session: &mut Session, ticks: u64) -> Result<()> {
        (self.thaws, self.is_rewinding, self.on_arrival) = (false, true, None);
        let from = session.seeking().unwrap_or(session.ticks());
        session.begin_seek(from.saturating_sub(ticks))
    }

    /// A step that comes during a seek is taken from where that is going.
    pub fn step(&mut self, session: &mut Session) -> Result<()> {
        self.thaws = false;
        match session.seeking() {
            Some(goal) => session.begin_seek(goal + 1),
            None => session.step(),
        }
    }

    pub fn give_up(&mut self, session: &mut Session) {
        (self.thaws, self.held_for) = (false, None);
        session.give_up_seek();
    }

    /// Gets on with the seek, and says whether there was one.
    pub fn work(&mut self, session: &mut Session) -> Result<bool> {
        let (began, has_work) = (Instant::now(), session.seeking().is_some());
        while session.seeking().is_some() && began.elapsed() < TIME_BETWEEN_FRAMES {
            session.seek_on(TICKS_BETWEEN_LOOKS_AT_THE_TIME)?;
        }
        if has_work && self.is_rewinding {
            session.take_death();
        }
        // That tick may have gone since, with its run.
        self.differs_at.take_if(|tick| *tick > session.run_length());
        if let Some(tick) = session.take_difference()
            && self.differs_at.replace(tick).is_none()
        {
            warn_of_another_run(tick);
        }
        if has_work
            && session.seeking().is_none()
            && let Some(on_arrival) = self.on_arrival.take()
        {
            on_arrival(session);
        }
        // Play that went on from the end of a run would begin another, and this one would be lost.
        if session.seeking().is_none() && std::mem::take(&mut self.thaws) {
            session.freeze(session.is_frozen() && session.ticks() < session.wanted_tick());
        }
        Ok(has_work)
    }

    /// What the player should know of the seek.
    pub fn note(&self, session: &Session) -> Option<String> {
        let (ticks, wanted) = (session.ticks(), session.wanted_tick());
        if session.seeking().is_some() {
            let bindings = Bindings::of(session.app());
            let key = bindings.buttons(Meaning::Command(Command::Quit)).next()?;
            Some(format!("Going to tick {wanted}. {} stops here.", name(key)))
        } else if ticks < wanted {
            Some(format!(
                "The run ends on tick {ticks}, before tick {wanted}."
            ))
        } else {
            self.differs_at
                .filter(|_| session.is_frozen())
                .map(another_run)
        }
    }
}

pub fn another_run(tick: u64) -> String {
    format!(
        "The same input gave another run, from tick {tick}.\n\
         Is there a clock, an unseeded generator or a HashMap?"
    )
}
