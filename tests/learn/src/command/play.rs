//! `run`: playing a chapter, a project, or a game of the learner's own.

use std::ffi::OsString;
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::args::Verb;
use super::{Learn, NOT_YET, note};
use crate::cargo::Build;
use crate::files::shown;
use crate::id::Id;
use crate::process;
use crate::workshop::Workshop;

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
        if self.root.join(name).join("Cargo.toml").is_file() {
            workshop.check_game(name)?;
        }
        match games.is_empty() {
            true => bail!(
                "there is no chapter or game `{name}`. To begin a game: cargo learn new {name}"
            ),
            false => bail!(
                "there is no chapter or game `{name}`. Your games: {}",
                games.join(", ")
            ),
        }
    }

    /// A game that imports an undone step may draw nothing, or never move.
    pub(super) fn note_undone_steps(&self, workshop: &Workshop, package: &str) -> Result<()> {
        for id in workshop.runs_on(package) {
            if workshop.is_started(id) && workshop.has_undone_steps(&self.course.chapter(id)?)? {
                let command =
                    console::strip_ansi_codes(&self.command(Verb::Check, id)).into_owned();
                note(&format!(
                    "{package} runs on your {id}, which has undone steps: {command}"
                ));
            }
        }
        Ok(())
    }

    /// Builds the package's game, or one of its examples. Its target's name comes with the build.
    pub(super) fn build_game<'a>(
        &self,
        workshop: &Workshop,
        package: &'a str,
        example: Option<&'a str>,
    ) -> Result<(Build, &'a str)> {
        let cargo = match Id::parse(package) {
            Some(id) => workshop.workspace().build_chapter(id),
            None => workshop.workspace().build_package(package),
        };
        let (kind, name) = example.map_or(("--bin", package), |name| ("--example", name));
        Ok((workshop.build(cargo, &[kind, name])?, name))
    }

    pub(super) fn play(
        &self,
        typed: Option<&str>,
        example: Option<&str>,
        flags: &[OsString],
    ) -> Result<u8> {
        let workshop = self.open()?;
        let package = self.package(&workshop, typed)?;
        // Standard output is the game's, for its trace.
        eprintln!("Playing your copy in {}", shown(&self.root.join(&package)));
        self.note_undone_steps(&workshop, &package)?;
        let (build, target) = self.build_game(&workshop, &package, example)?;
        if !build.errors.is_empty() {
            eprintln!("{}", self.compile_errors(&package, &build.errors));
            return Ok(NOT_YET);
        }
        // Other commands need not wait while the game is open.
        drop(workshop);

        let typed = Id::parse(&package).map_or(package.clone(), Id::typed);
        let example = example
            .map(|name| format!(" --example {name}"))
            .unwrap_or_default();
        let again = format!("cargo learn run {typed}{example}{} --", self.workshop_flag);
        let mut game = Command::new(build.program(target)?)
            // The game's help and errors suggest this, and not the program's path.
            .env("FLEDGLING_COMMAND", again)
            .args(flags)
            .spawn()
            .context("cannot run the game")?;
        loop {
            if let Some(status) = game.try_wait()? {
                if status.code().is_none() {
                    eprintln!("The game was stopped ({status}).");
                }
                let code = status.code().and_then(|code| code.try_into().ok());
                return Ok(code.unwrap_or(NOT_YET));
            }
            if process::interrupted() {
                game.kill()?;
            }
            thread::sleep(Duration::from_millis(20));
        }
    }
}
