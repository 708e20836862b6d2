//! Reads a game's reports for its score and its end.

use crate::{App, Report};

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Death {
    /// What follows `died:` in the event.
    pub cause: &'static str,
    /// The tick of the event.
    pub tick: u64,
    /// The `score` value on that tick, or 0 without one.
    pub score: u32,
}

#[derive(Default)]
pub(crate) struct Score {
    keeps_best: bool,
    pub best: u32,
    /// The best that the player has reached in what has since been rewound.
    pub best_before_replay: u32,
    /// The score after the last tick, if that has yet to count towards the best.
    uncounted: Option<u32>,
    /// The score that a replay has reached. Only a higher one is the player's.
    replayed: Option<u32>,
    has_died: bool,
    was_over: bool,
    /// These two wait here for a host.
    pub death: Option<Death>,
    pub to_save: Option<u32>,
}

impl Score {
    pub fn new(app: &App) -> Self {
        Self {
            keeps_best: app.score_name().is_some(),
            ..Self::default()
        }
    }

    pub fn read(&mut self, tick: u64, report: &Report, is_replay: bool) {
        self.uncounted = report.value_of("score").map(|score| score as u32);
        if is_replay {
            self.replayed = self.replayed.max(self.uncounted);
        }
        if let Some(cause) = report.death().filter(|_| !self.has_died) {
            let score = self.uncounted.unwrap_or(0);
            self.has_died = true;
            self.death = Some(Death { cause, tick, score });
            self.count();
        }
        let is_over = report.ending().is_some();
        if is_over && !self.was_over {
            self.count();
        }
        self.was_over = is_over;
    }

    /// Lets the score as it stands count towards the best.
    pub fn count(&mut self) {
        if let Some(score) = self.uncounted.take().filter(|_| self.keeps_best) {
            self.best = self.best.max(score);
            if Some(score) > self.replayed {
                self.to_save = self.to_save.max(Some(score));
            }
        }
    }

    /// The game is about to be made again, and its run replayed from the best that it began with.
    pub fn begin_replay(&mut self) {
        self.count();
        self.best_before_replay = self.best_ever();
        self.end_game();
    }

    /// The best for the next run.
    pub fn best_ever(&self) -> u32 {
        self.best.max(self.best_before_replay)
    }

    /// The game is about to be replaced.
    pub fn end_game(&mut self) {
        self.count();
        (self.has_died, self.was_over, self.replayed) = (false, false, None);
    }
}
