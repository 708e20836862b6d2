//! The sound of the ticks, gathered one by one, since a frame may hold several.

use crate::SAMPLES_PER_TICK;

/// A run's sound is kept for an hour, which is a file of 346 MB.
pub(crate) const MOST_TAPED_TICKS: u64 = 60 * 60 * 60;
/// Room for the frame after a stall, so that a host's tape never has to grow.
const TICKS_IN_A_LONG_FRAME: usize = 32;

/// Each of its two tracks is `None` until somebody wants it.
#[derive(Default)]
pub(crate) struct Tape {
    /// What has yet to be played.
    recent: Option<Vec<i16>>,
    pub unsaved: Option<Unsaved>,
    /// Whether the game is spared making any.
    pub is_skipped: bool,
}

/// What a host has yet to save of the last run that had a tick. The host empties it as it goes.
#[derive(Default)]
pub(crate) struct Unsaved {
    /// Whether `samples` begin at tick 1, so that what was saved before is of an earlier run.
    pub begins_run: bool,
    pub samples: Vec<i16>,
}

impl Tape {
    pub fn keep_recent(&mut self) {
        let room = || Vec::with_capacity(TICKS_IN_A_LONG_FRAME * SAMPLES_PER_TICK);
        self.recent.get_or_insert_with(room);
    }

    pub fn recent(&self) -> &[i16] {
        self.recent.as_deref().unwrap_or_default()
    }

    pub fn clear_recent(&mut self) {
        self.recent.iter_mut().for_each(Vec::clear);
    }

    /// `tick` is 0 on a title screen, which is heard but is no part of a run. A replay is not heard.
    pub fn add(&mut self, tick: u64, samples: &[i16], is_replay: bool) {
        if let Some(recent) = self.recent.as_mut().filter(|_| !is_replay) {
            recent.extend_from_slice(samples);
        }
        if let Some(unsaved) = &mut self.unsaved
            && (1..=MOST_TAPED_TICKS).contains(&tick)
        {
            if tick == 1 {
                unsaved.begins_run = true;
                unsaved.samples.clear();
            }
            unsaved.samples.extend_from_slice(samples);
        }
    }
}
