//! `run`: playing a chapter, a project, or a game of the learner's own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};

use super::args::Verb;
use super::{Learn, NOT_YET, note, tell_notes};
use crate::course::Id;
use crate::system::paths::shown;
use crate::system::{files, process};
use crate::words;
use crate::workshop::{Game, StandIn, Workshop};

/// Names the file that a game writes its last run to: its length on a line, and then its script.
pub(super) const LAST_RUN: &str = "FLEDGLING_LAST_RUN";

/// After Ctrl-C, a game has this long to save its run. One that takes longer is in an endless loop.
const TIME_TO_CLOSE: Duration = Duration::from_secs(3);

impl Learn {
    /// The package that `typed` names, or else the current chapter's.
    pub(super) fn package(&self, workshop: &Workshop, typed: Option<&str>) -> Result<String> {
        let Some(name) = typed.filter(|name| Id::parse(name).is_none()) else {
            let asked = typed.map(|name| self.course.id(name)).transpose()?;
            return Ok(workshop.chapter(asked)?.name);
        };
        let (name, games) = (name.trim_end_matches(['/', '\\']), workshop.games()?);
        if games.iter().any(|game| game == name) {
            return Ok(name.to_string());
        }
        let is_a_name = !name.contains(['/', '\\']);
        if is_a_name && self.root.join(name).join("Cargo.toml").is_file() {
            workshop.check_game(name)?;
        } else if is_a_name {
            workshop.refuse_lost_game(name)?;
        }
        bail!(match games.is_empty() {
            true => words::no_such_game_and_none(name, self.site().command(&format!("new {name}"))),
            false => words::no_such_game(name, words::series(&games)),
        })
    }

    /// A chapter that runs on an undone step may draw nothing, or never move.
    pub(super) fn note_undone_steps(&self, workshop: &Workshop, package: &str) -> Result<()> {
        for id in Id::parse(package).map_or(Vec::new(), |_| workshop.runs_on(package)) {
            if !workshop.undone_steps(&self.course.chapter(id)?)?.is_empty() {
                let command = self.site().command(&format!("check {}", id.typed()));
                note(&words::runs_on_undone_steps(package, id, command));
            }
        }
        Ok(())
    }

    /// Builds the package's game or one of its examples, or else says why it does not compile.
    pub(super) fn build_game(
        &self,
        workshop: &mut Workshop,
        package: &str,
        example: Option<&str>,
    ) -> Result<Option<Game>> {
        let game = workshop.build_game(package, example)?;
        tell_notes(workshop);
        for StandIn { id, steps, .. } in &game.stand_ins {
            note(&match steps {
                Some(steps) => standing_in(package, *id, steps),
                None => words::stands_in_for_all(package, id),
            });
        }
        if !game.build.errors.is_empty() {
            eprintln!("{}", self.compile_errors(package, &game.build.errors));
            return Ok(None);
        }
        Ok(Some(game))
    }

    /// The complaint about a flag that `run` or `watch` does not know, which is the first of `stray`.
    pub(super) fn misplaced_flag(
        &self,
        verb: Verb,
        typed: Option<&str>,
        stray: &[String],
    ) -> anyhow::Error {
        let later = stray.iter().find(|word| self.is_game(word));
        let name = later.map(String::as_str).or(typed).unwrap_or_default();
        anyhow!(words::run_has_no_such_flag(
            verb.word(),
            &stray[0],
            self.command_with(Verb::Run, name)
        ))
    }

    pub(super) fn play(
        &self,
        typed: Option<&str>,
        example: Option<&str>,
        flags: &[OsString],
    ) -> Result<u8> {
        let mut workshop = self.open()?;
        let package = self.package(&workshop, typed)?;
        // Standard output is the game's, for its trace.
        eprintln!("{}", words::playing(shown(&self.root.join(&package))));
        self.note_undone_steps(&workshop, &package)?;
        let Some(game) = self.build_game(&mut workshop, &package, example)? else {
            return Ok(NOT_YET);
        };
        let program = copy_to_play(game.program()?, &workshop.workspace().target)?;

        let mut command = Command::new(program);
        if example.is_none() && self.keeps_runs(&package) {
            self.note_code(&package, game.program()?, false)?;
            command.env(LAST_RUN, self.last_run_file(&package)?);
        }

        let typed = Id::parse(&package).map_or(package.clone(), Id::typed);
        let example = example
            .map(|name| format!(" --example {name}"))
            .unwrap_or_default();
        let again = self.site().command(&format!("run {typed}{example}")) + " --";
        // Ctrl-C reaches the game too, which must not outlast this command.
        let _unfinished = process::Unfinished::begin();
        let mut game = command
            // The game's help and errors suggest this, and not the program's path.
            .env("FLEDGLING_COMMAND", again)
            .args(flags)
            .spawn()
            .with_context(words::cannot_run_the_game)?;
        // Other commands need not wait while the game is open.
        drop(workshop);
        let mut interrupted_at = None;
        loop {
            if let Some(status) = game.try_wait()? {
                process::stop_if_interrupted()?;
                // A crash is a signal on Unix, and on Windows a code too large for an exit status.
                let code = status.code().and_then(|code| u8::try_from(code).ok());
                if code.is_none() {
                    eprintln!("{}", words::game_was_stopped(status));
                }
                return Ok(code.unwrap_or(NOT_YET));
            }
            if process::interrupted()
                && interrupted_at.get_or_insert_with(Instant::now).elapsed() > TIME_TO_CLOSE
            {
                game.kill()?;
            }
            thread::sleep(Duration::from_millis(20));
        }
    }
}

/// Says which steps of a chapter have the book's code in `game`.
pub(super) fn standing_in(game: &str, id: Id, steps: &[usize]) -> String {
    words::stands_in_for_steps(game, words::steps(id, steps), id)
}

/// Windows cannot replace a program while it runs, so the next build needs the game to be a copy.
pub(super) fn copy_to_play(program: &Path, target: &Path) -> Result<PathBuf> {
    let copies = target.join("playing");
    // On Windows, those that are still being played stay.
    _ = std::fs::remove_dir_all(&copies);
    let mut number = 1;
    while copies.join(number.to_string()).exists() {
        number += 1;
    }
    let name = program.file_name().unwrap_or_default();
    let copy = copies.join(number.to_string()).join(name);
    files::copy(program, &copy)?;
    Ok(copy)
}
