//! Keeping a run of a project that the learner designs. Its checks replay it, so it needs no test.

use anyhow::{Context, Result, ensure};
use console::style;

use super::events::Events;
use super::name;
use crate::check::RUNS;
use crate::command::args::Verb;
use crate::command::{Learn, NOT_YET, note, say, say_apart};
use crate::course::Id;
use crate::system::files;
use crate::system::paths::{self, shown};
use crate::words;

/// Twenty minutes. Every verdict replays the kept runs, within a check's time limit.
const MOST_TICKS: u64 = 72_000;

impl Learn {
    /// Whether this package is a project that the learner designs.
    pub(in crate::command) fn is_own_design(&self, package: &str) -> bool {
        let chapter = self.course.known(package).map(|id| self.course.chapter(id));
        chapter.is_some_and(|it| it.is_ok_and(|it| it.is_own_design))
    }

    /// Whether `keep` can take this package's last run.
    pub(in crate::command) fn keeps_runs(&self, package: &str) -> bool {
        self.is_game(package) || self.is_own_design(package)
    }

    /// A run that has the name already is backed up, and replaced.
    pub(super) fn keep_for_the_checks(&self, id: Id, name: Option<&str>) -> Result<u8> {
        let mut workshop = self.open()?;
        let package = workshop.chapter(Some(id))?.name;
        let folder = workshop.folder(id).join(RUNS);
        let file = folder.join(name::of_run(name, &files::names(&folder)?)?);
        let run = self.last_run(&package)?.with_context(|| {
            let watch = self.command_with(Verb::Watch, &format!("{package} --play"));
            words::no_run_yet(&package, self.command(Verb::Run, id), watch)
        })?;
        ensure!(
            run.ticks <= MOST_TICKS,
            words::run_is_too_long(run.ticks, MOST_TICKS)
        );
        let Some(game) = self.build_game(&mut workshop, &package, None)? else {
            return Ok(NOT_YET);
        };
        if run.was_played_on_other_code(game.program()?)? {
            note(&words::code_has_changed_since_this_run());
        }

        let script = words::kept_run(&package, run.ticks, &run.script);
        let is_replaced = files::read(&file)?.is_some_and(|old| old != script.as_bytes());
        let backup = is_replaced.then(|| workshop.back_up(&file)).transpose()?;
        files::write_durably(&file, script.as_bytes())?;

        let headline = words::run_is_kept(shown(&file), run.ticks, words::ago(run.age));
        say(style(headline).green().bold());
        if let Some(backup) = backup {
            say(words::replaced_run_is_in(shown(&backup)));
        }
        let limit = self.time_to_replay(&run);
        let events = Events::of_replay(game.program()?, &file, run.ticks, limit)?;
        say_apart(events.map_or_else(words::kept_run_does_not_replay, |it| it.told()));
        let flags = format!("-- --script {} --ticks {}", paths::typed(&file), run.ticks);
        say_apart(words::after_keeping_a_run(
            format_args!("{} {}", self.command(Verb::Run, id), style(flags).cyan()),
            self.command(Verb::Check, id),
        ));
        Ok(0)
    }
}
