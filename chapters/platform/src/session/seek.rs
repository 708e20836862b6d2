//! Going to any tick of a run. A game cannot be copied, so a new one is played up to that tick.
//!
//! Rewinding, opening a script at a tick, and going on under new code are all this one operation.

use super::hindsight::TRAIL_TICKS;
use super::recorder::{Journal, Recording};
use super::script::Moment;
use crate::{App, Error, Game, Options, Result, Session};

/// A seek that is under way, or the last one if nothing has been played since.
#[derive(Clone, Copy)]
pub(super) struct Seek {
    goal: u64,
    is_done: bool,
}

impl Session {
    /// Goes to `tick` of this run, by playing its input into a new game, and freezes there. That
    /// makes no sound and saves nothing. Playing on from there replaces what came after.
    ///
    /// Live play needs [`Options::record`]. It stops short if the run has no such tick.
    ///
    /// ```
    /// # use fledgling_platform::*;
    /// /// The tick before the last.
    /// fn one_back(session: &mut Session) -> Result<Canvas> {
    ///     session.seek(session.ticks().saturating_sub(1))?;
    ///     Ok(session.picture())
    /// }
    /// ```
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        self.begin_seek(tick)?;
        self.seek_on(u64::MAX)
    }

    /// The first tick on which a seek has found another report than the same input gave before.
    /// Then the game depends on more than its seed and its input. Each is given once.
    pub fn take_difference(&mut self) -> Option<u64> {
        self.runner.hindsight.differs_at.take()
    }
}

/// A seek in parts, for a host that must go on showing frames.
impl Session {
    /// Sets out for `tick`. [`Session::seek_on`] does the playing.
    pub fn begin_seek(&mut self, tick: u64) -> Result<()> {
        let runner = &mut self.runner;
        let goal = match (runner.opening.is_scripted, runner.recorder.keeps_input) {
            (true, _) => tick,
            (false, true) => tick.min(runner.recorder.this_run.ticks),
            (false, false) => {
                return Err(Error::new("to seek in live play, set `Options::record`"));
            }
        };
        self.frozen = true;
        self.timestep = (runner.app.new_timestep)();
        self.seek = Some(Seek {
            goal,
            is_done: false,
        });
        runner.inputs.live.forget_taps();
        if goal < runner.ticks {
            runner.rewind()?;
        } else {
            runner.score.count();
        }
        runner.hindsight.trail_from = goal.saturating_sub(TRAIL_TICKS);
        Ok(())
    }

    /// Plays at most this many more ticks of a seek.
    pub fn seek_on(&mut self, most_ticks: u64) -> Result<()> {
        let (Some(seek), runner) = (&mut self.seek, &mut self.runner) else {
            return Ok(());
        };
        for _ in 0..most_ticks {
            let is_wanted =
                |moment: &Moment| !matches!(*moment, Moment::Run(tick) if tick > seek.goal);
            let next = runner.next_known_moment().filter(is_wanted);
            match next.filter(|_| !seek.is_done && !runner.wants_restart() && !runner.is_finished())
            {
                Some(moment) => runner.replay(moment).inspect_err(|_| seek.is_done = true)?,
                None => {
                    self.end_seek();
                    break;
                }
            }
        }
        Ok(())
    }

    /// The tick that a seek is on its way to, while it is.
    pub fn seeking(&self) -> Option<u64> {
        self.seek.filter(|seek| !seek.is_done).map(|seek| seek.goal)
    }

    /// Leaves a seek at the tick that it has reached.
    pub fn give_up_seek(&mut self) {
        self.end_seek();
        self.seek = None;
    }

    /// How far [`Session::seek`] can go without a script. After a rewind, it is more than the ticks so far.
    pub fn run_length(&self) -> u64 {
        self.runner.recorder.this_run.ticks
    }

    fn end_seek(&mut self) {
        if let Some(seek) = self.seek.as_mut().filter(|seek| !seek.is_done) {
            seek.is_done = true;
            self.runner
                .trace
                .add(self.runner.ticks, &self.runner.report);
        }
    }
}

/// Going on under new code, for a host that reloads.
impl Session {
    /// Like [`Session::new`], but the first run is `earlier`, for a seek to play.
    pub(crate) fn continuing(app: App, options: Options, earlier: Recording) -> Result<Self> {
        Self::open(app, options, Some(earlier))
    }

    /// The run under way, even before its first tick. After a panic, it leads to that panic.
    pub(crate) fn recording_so_far(&self) -> &Recording {
        &self.runner.recorder.this_run
    }

    /// From now on, tells `journal` of each change to the run.
    pub(crate) fn keep_journal(&mut self, journal: Journal) {
        self.runner.recorder.journal = Some(journal);
    }

    /// The tick that the player wants to see. It is later than [`Session::ticks`] during a seek,
    /// and after one that stopped short because this code ends the run sooner.
    pub(crate) fn wanted_tick(&self) -> u64 {
        self.seek.map_or(self.ticks(), |seek| seek.goal)
    }

    /// Makes a run that has been rewound end where it stands.
    pub(crate) fn forget_future(&mut self) {
        self.runner.recorder.this_run.cut(self.runner.ticks);
    }

    /// A number for each tick of the run, which differs if its report does.
    pub(crate) fn fingerprints(&self) -> &[u32] {
        &self.runner.hindsight.fingerprints
    }
}
