//! A check that leaves out a game's sound gives the verdict that it would with the sound.

use std::cell::Cell;

use fledgling_checks::outside::{Bot, Playtest, Project, Watch, without_sound};
use platform::{App, Canvas, Game, Report, SAMPLES_PER_TICK, Tick};

use super::NeverScores;
use crate::failure;

thread_local! {
    /// What the game does with its samples, which gives its score.
    static MIX: Cell<fn(&mut [i16]) -> u32> = const { Cell::new(|_| 0) };
    static SAMPLES_GIVEN: Cell<usize> = const { Cell::new(0) };
}

struct Score(u32);

impl Game for Score {
    fn on_tick(&mut self, tick: &mut Tick) {
        SAMPLES_GIVEN.set(SAMPLES_GIVEN.get() + tick.sound().len());
        self.0 = MIX.get()(tick.sound());
    }

    fn draw(&self, _: &mut Canvas) {}

    fn inspect(&self, report: &mut Report) {
        report.value("score", self.0);
    }
}

static PROJECT: Project = Project {
    app: || App::new("Score", |_| Ok(Score(0))).sound(),
    model: || Box::new(NeverScores),
    labels: &[],
};

/// Checks three ticks of such a game, and gives the number of samples that it was given.
fn check(mix: fn(&mut [i16]) -> u32) -> usize {
    MIX.set(mix);
    SAMPLES_GIVEN.set(0);
    without_sound(|| {
        let mut test = Playtest::new(&PROJECT, "It never scores.", &[Watch::Value("score")]);
        test.hidden(0, Bot::scripted("no input", "", 3));
        test.finish();
    });
    SAMPLES_GIVEN.get()
}

#[test]
fn a_game_that_can_do_without_samples_mixes_none() {
    assert_eq!(check(|_| 0), 0);
}

#[test]
fn a_right_game_that_needs_its_samples_passes_with_them() {
    let all = 3 * SAMPLES_PER_TICK;
    assert_eq!(check(|samples| samples[799] as u32), all);
    assert_eq!(check(|samples| u32::from(samples.is_empty())), all);
}

#[test]
fn a_wrong_game_is_told_what_it_does_with_sound() {
    let message = failure(|| _ = check(|samples| 1 + samples.len() as u32));
    assert!(message.contains("score = 801"), "{message}");
}
