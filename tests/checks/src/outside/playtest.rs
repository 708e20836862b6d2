//! Runs in which the game must report what the model does.

use platform::Report;

use super::run::{Check, Run};
use super::watch::{Watch, compare};
use super::{Bot, Mismatch, Project, words};
use crate::cases::Cases;
use crate::finding::Finding;
use crate::phrase::joined;
use crate::table::columns;

/// Compares the game with the model on every tick of each run, from tick 0. Chosen ticks of the
/// shown runs are the test's snapshot.
pub struct Playtest {
    check: Check,
    cases: Cases,
    watches: Vec<Watch>,
    shown: String,
}

impl Playtest {
    /// `rule` is one sentence in the game's words. Only the `watches` are compared.
    #[track_caller]
    pub fn new(project: &'static Project, rule: &str, watches: &[Watch]) -> Playtest {
        Playtest {
            check: Check::new(project, rule),
            cases: Cases::new(rule),
            watches: watches.to_vec(),
            shown: String::new(),
        }
    }

    /// Plays `presses`, written as in a script, and shows the `shown` watches on these `ticks`.
    /// What is shown must not depend on the game's random choices.
    #[track_caller]
    pub fn show(&mut self, case: &str, seed: u64, presses: &str, ticks: &[u64], shown: &[Watch]) {
        let last = *ticks.last().expect("a shown run needs a tick to show");
        self.show_bot(seed, Bot::scripted(case, presses, last), ticks, shown);
    }

    /// The same for a run that a bot plays, and ends.
    #[track_caller]
    pub fn show_bot(&mut self, seed: u64, bot: Bot, ticks: &[u64], shown: &[Watch]) {
        self.shown += &format!("{}\n", bot.case);
        let last = ticks.last().map_or(0, |it| *it);
        let headings = shown.iter().map(|watch| watch.heading());
        let mut rows = vec![Vec::from_iter(
            ["tick".to_string()].into_iter().chain(headings),
        )];
        self.play(seed, bot, last, &mut |run| {
            let (tick, yours) = (run.session.ticks(), run.session.report());
            if ticks.contains(&tick) {
                // What is near enough is written as expected, so that rounding cannot fail it.
                let cells = shown
                    .iter()
                    .map(|watch| match watch.agrees(&run.expected, yours) {
                        true => watch.cell(&run.expected),
                        false => watch.cell(yours),
                    });
                rows.push(Vec::from_iter([tick.to_string()].into_iter().chain(cells)));
            }
        });
        self.shown += &format!("{}\n", columns(&rows));
    }

    /// Plays a run that stays out of the snapshot, and gives the model's last report. After a
    /// failure, that is empty.
    #[track_caller]
    pub fn hidden(&mut self, seed: u64, bot: Bot) -> Report {
        match self.cases.have_failed() {
            true => Report::new(),
            false => self.play(seed, bot, 0, &mut |_| {}),
        }
    }

    /// Compares the shown runs, if there are any, with the test's snapshot.
    #[track_caller]
    pub fn finish(self) {
        self.cases.finish(self.shown.trim_end());
    }

    /// After a failure, the run goes on only to `last_shown`, so that insta's diff has every row.
    #[track_caller]
    fn play(
        &mut self,
        seed: u64,
        mut bot: Bot,
        last_shown: u64,
        look: &mut dyn FnMut(&Run),
    ) -> Report {
        let start = || self.check.start(&bot.case, seed);
        let Ok(started) = self.cases.run(&String::new, start) else {
            return Report::new();
        };
        let played = started.and_then(|mut run| {
            let mut rounded = None;
            loop {
                if !self.cases.have_failed()
                    && let Some(finding) =
                        judge(&run, &self.check.rule, &self.watches, &mut rounded)
                {
                    self.cases.fail(&|_| finding.clone());
                }
                look(&run);
                if self.cases.have_failed() && run.session.ticks() >= last_shown {
                    return Ok(Report::new());
                }
                match bot.act(run.session.ticks() + 1, &run.expected) {
                    Some(action) => run.tick(action)?,
                    None => return Ok(run.expected),
                }
            }
        });
        played.unwrap_or_else(|finding| {
            self.cases.fail(&|_| finding.clone());
            Report::new()
        })
    }
}

/// What is wrong with the run's last tick, if anything. `rounded` carries from one tick to the next
/// what was near enough but not exact, since that can tip a comparison at an edge.
fn judge(
    run: &Run,
    rule: &str,
    watches: &[Watch],
    rounded: &mut Option<String>,
) -> Option<Finding> {
    let (expected, yours) = (&run.expected, run.session.report());
    let inexact = watches
        .iter()
        .find(|it| !it.is_within(0.0, expected, yours));
    let differs = inexact.and_then(|_| compare(watches, expected, yours));
    let Some(mismatch) = run.refused.as_ref().or(differs.as_ref()) else {
        *rounded = inexact.map(|it| it.phrase(yours));
        return None;
    };

    let labels = watches.iter().flat_map(Watch::labels);
    let wanted = Vec::from_iter(labels.flat_map(|label| expected.rects(label)));
    let before = watches.iter().filter(|it| it.is_in(&run.before));
    let before = before.map(|it| it.phrase(&run.before));
    let before = Vec::from_iter(before.chain(rounded.as_deref().map(words::by_rounding)));
    let Mismatch { expected, yours } = mismatch;
    Some(
        run.suspect(rule, &wanted, &joined(&before, "\n"), expected, yours)
            .saved(),
    )
}
