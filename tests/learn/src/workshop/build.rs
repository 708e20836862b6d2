//! Building the learner's packages.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use toml_edit::Array;

use super::{StandIn, Workshop, stale};
use crate::check::build_command;
use crate::course::Id;
use crate::system::cargo::{self, Build, Workspace};
use crate::system::paths::{self, shown};
use crate::system::process;
use crate::words;

/// A package's game or one of its examples, after a build.
pub(crate) struct Game {
    pub(crate) package: String,
    /// The name of its target.
    pub(crate) name: String,
    /// What cargo needs to build the same again.
    pub(crate) arguments: Vec<String>,
    pub(crate) build: Build,
    pub(crate) stand_ins: Vec<StandIn>,
}

impl Game {
    pub(crate) fn program(&self) -> Result<&Path> {
        self.build.program(&self.name)
    }

    /// The arguments that give cargo its stand-ins. The two before them name the program.
    pub(crate) fn settings(&self) -> &[String] {
        &self.arguments[2..]
    }

    /// `cargo test` for its package, with the same stand-ins. It changes no snapshot.
    pub(crate) fn test_command(&self, workspace: &Workspace) -> Command {
        let mut cargo = workspace.cargo();
        cargo.args(["test", "--quiet", "--tests", "-p", &self.package]);
        cargo.args(self.settings());
        cargo.env("INSTA_UPDATE", "no").env("RUST_BACKTRACE", "0");
        cargo
    }
}

impl Workshop<'_> {
    pub(crate) fn workspace(&self) -> Workspace {
        Workspace {
            root: self.root.clone(),
            target: self.root.join("target"),
            is_learners: true,
        }
    }

    /// Builds a package's game, or one of its examples. A game of the learner's own gets stand-ins.
    pub(crate) fn build_game(&mut self, package: &str, example: Option<&str>) -> Result<Game> {
        let (kind, name) = example.map_or(("--bin", package), |name| ("--example", name));
        let mut whole = Vec::new();
        loop {
            let stand_ins = match Id::parse(package) {
                Some(_) => Vec::new(),
                None => self.stand_ins(package, &whole)?,
            };
            let mut arguments = vec![kind.to_string(), name.to_string()];
            arguments.extend(overrides(&stand_ins)?);
            let build = self.build(package, &arguments)?;
            // The book's steps need not fit the rest of a chapter as the learner has it.
            let is_broken =
                |it: &&StandIn| build.errors.iter().any(|error| error.package == it.folder);
            match stand_ins
                .iter()
                .filter(is_broken)
                .find(|it| it.steps.is_some())
            {
                Some(broken) => whole.push(broken.id),
                None => {
                    return Ok(Game {
                        package: package.to_string(),
                        name: name.to_string(),
                        arguments,
                        build,
                        stand_ins,
                    });
                }
            }
        }
    }

    /// Runs `cargo build` for one package, with these arguments after it.
    pub(crate) fn build(&mut self, package: &str, arguments: &[impl AsRef<str>]) -> Result<Build> {
        if self.left_out()?.iter().any(|name| name == package) {
            self.take_all_back()?;
            self.update()?;
        }
        stale::refresh(self)?;
        let mut broken = Vec::new();
        loop {
            let cargo = game_command(&self.workspace(), package, arguments);
            let complaint = match cargo::build(cargo) {
                Err(complaint) if !process::interrupted() => complaint,
                built => {
                    self.note_left_out(broken.first());
                    return built;
                }
            };
            let named = self.leave_out(&format!("{complaint:#}"), package)?;
            if named.is_empty() {
                if !broken.is_empty() {
                    self.take_all_back()?;
                    self.update()?;
                }
                return Err(complaint);
            }
            broken.extend(named);
        }
    }

    fn note_left_out(&mut self, broken: Option<&String>) {
        if let Some(name) = broken {
            self.notes.push(words::left_out(
                shown(&self.root.join(name).join("Cargo.toml")),
                self.site().command(&format!("run {name}")),
            ));
        }
    }
}

/// `cargo build` for one package, with these arguments after it.
pub(crate) fn game_command(
    workspace: &Workspace,
    package: &str,
    arguments: &[impl AsRef<str>],
) -> Command {
    let mut cargo = match Id::parse(package) {
        Some(id) => build_command(workspace, id),
        None => workspace.build_package(package),
    };
    cargo.args(arguments.iter().map(AsRef::as_ref));
    cargo
}

/// The setting that has cargo take these folders for the packages of the same names.
fn overrides(stand_ins: &[StandIn]) -> Result<Option<String>> {
    let folders = stand_ins.iter().map(|it| paths::as_text(&it.folder));
    let folders = Result::<Array>::from_iter(folders)?;
    Ok((!folders.is_empty()).then(|| format!("--config=paths={folders}")))
}
