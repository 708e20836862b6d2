//! `keep`: making a test of the last run.

mod events;
mod last_run;
mod name;
mod new_files;
mod project;
mod replay;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use console::style;
use toml_edit::{DocumentMut, Item};

use super::args::Verb;
use super::{Learn, NOT_YET, note, say, say_apart};
use crate::code::manifest::{at, dependencies};
use crate::course::Id;
use crate::system::cargo::{self, Build, Workspace};
use crate::system::files;
use crate::system::paths::{self, shown};
use crate::words;
use crate::workshop::{Game, Progress};
use last_run::Run;
use new_files::NewFiles;
use replay::{Replay, Replayer};

/// A replay is given this for each tick, on top of the time limit.
const TIME_FOR_A_TICK: Duration = Duration::from_millis(2);

/// The test that a run is to become.
struct Test {
    name: String,
    /// The game's `tests` folder.
    folder: PathBuf,
    source: String,
    script: String,
}

impl Test {
    fn source_file(&self) -> PathBuf {
        self.folder.join(format!("{}.rs", self.name))
    }

    fn script_file(&self) -> PathBuf {
        let scripts = self.folder.join("scripts");
        scripts.join(format!("{}.txt", self.name))
    }

    /// Where insta looks for it.
    fn snapshot_file(&self) -> PathBuf {
        let snapshots = self.folder.join("snapshots");
        snapshots.join(format!("{}__summary.snap", self.name))
    }

    /// Writes all but the snapshot.
    fn draft(&self) -> Result<NewFiles> {
        let mut files = NewFiles::new();
        files.add(&self.script_file(), &self.script)?;
        files.add(&self.source_file(), &self.source)?;
        Ok(files)
    }
}

impl Learn {
    /// `keep NAME TEST`, or `keep TEST` in the folder of the game `here`.
    pub(super) fn keep_as_typed(
        &self,
        first: Option<&str>,
        second: Option<&str>,
        here: Option<&str>,
    ) -> Result<u8> {
        let usage = |game: Option<&str>| {
            let game = game.unwrap_or("sky-hop").trim_end_matches(['/', '\\']);
            self.command_with(Verb::Keep, &format!("{game} level_2"))
        };
        match (first, second, here) {
            (Some(game), Some(test), _) => self.keep(game, Some(test)),
            (Some(game), None, _) if self.is_game(game) => {
                bail!(words::name_the_test(usage(first)))
            }
            (Some(project), None, _) if self.is_own_design(project) => self.keep(project, None),
            (Some(test), None, Some(game)) => self.keep(game, Some(test)),
            (Some(chapter), None, None) if Id::parse(chapter).is_some() => self.keep(chapter, None),
            (None, _, Some(project)) if self.is_own_design(project) => self.keep(project, None),
            (None, _, Some(_)) => bail!(words::name_the_test(usage(here))),
            _ => bail!(match Progress::peek_current(&self.root).map(Id::name) {
                Some(project) if self.is_own_design(&project) => {
                    let rest = format!("{project} {}", name::to_suggest(first));
                    let command = self.command_with(Verb::Keep, &rest);
                    words::name_the_project_or_the_game(project, command, usage(None))
                }
                _ => words::name_the_game_and_the_test(usage(None)),
            }),
        }
    }

    /// Without a name for the test, it makes one up.
    pub(super) fn keep(&self, game: &str, name: Option<&str>) -> Result<u8> {
        if Id::parse(game).is_some() {
            let id = self.course.id(game)?;
            if self.is_own_design(game) {
                return self.keep_for_the_checks(id, name);
            }
            let copy = self.command_with(Verb::New, &format!("my-copy --from {}", id.typed()));
            bail!(words::keep_is_for_your_own_game(id, copy));
        }
        let mut workshop = self.open()?;
        let package = self.package(&workshop, Some(game))?;
        let folder = self.root.join(&package);
        let manifest = files::read_toml(&folder.join("Cargo.toml"))?;
        let name = name::choose(name, &folder.join("tests"), &manifest)?;
        let run = self.last_run(&package)?.with_context(|| {
            let [run, watch] = [Verb::Run, Verb::Watch].map(|it| self.command_with(it, &package));
            words::no_run_yet(&package, run, watch)
        })?;
        ensure!(
            dependencies(&manifest).any(|(name, _)| name == "insta"),
            words::keep_needs_insta(shown(&folder.join("Cargo.toml")))
        );
        let Some(game) = self.build_game(&mut workshop, &package, None)? else {
            return Ok(NOT_YET);
        };
        if run.was_played_on_other_code(game.program()?)? {
            note(&words::code_has_changed_since_the_run());
        }

        let test = Test {
            source: words::kept_test(&name, library(&package, &manifest), run.ticks),
            script: words::kept_script(&name, &package, run.ticks, &run.script),
            folder: folder.join("tests"),
            name,
        };
        let snapshot = self.try_out(&test, &game, &run, &workshop.workspace())?;
        let mut files = test.draft()?;
        files.add(&test.snapshot_file(), &snapshot)?;
        files.keep()?;
        self.show_kept(&test, &package, &run, &snapshot);
        Ok(0)
    }

    fn time_to_replay(&self, run: &Run) -> Duration {
        self.limit + TIME_FOR_A_TICK * u32::try_from(run.ticks).unwrap_or(u32::MAX)
    }

    /// Gives the test's snapshot, if `cargo test` will get the same every time.
    fn try_out(
        &self,
        test: &Test,
        game: &Game,
        run: &Run,
        workspace: &Workspace,
    ) -> Result<String> {
        let (as_played, as_tested) = self.build_test(test, game, workspace)?;
        let replayer = Replayer {
            folder: self.root.join(&game.package),
            scratch: workspace.target.join("keeping"),
            limit: self.time_to_replay(run),
        };
        let snapshot = match replayer.replay_often(&as_played)? {
            Replay::Gave(snapshot) => snapshot,
            Replay::Varies => bail!(words::replays_differ()),
            Replay::Failed(status, output) if output.is_empty() => {
                bail!(words::replay_ends_the_program(status))
            }
            Replay::Failed(_, output) => bail!(words::replay_fails(output)),
            Replay::TooSlow => bail!(words::replay_never_ends(replayer.limit.as_secs())),
        };
        if let Some(first) = game.stand_ins.first() {
            let replay = as_tested.map(|it| replayer.replay(&it)).transpose()?;
            ensure!(
                replay == Some(Replay::Gave(snapshot.clone())),
                words::run_needs_the_stand_ins(
                    words::names(&Vec::from_iter(game.stand_ins.iter().map(|it| it.id))),
                    self.command(Verb::Check, first.id)
                )
            );
        }
        Ok(snapshot)
    }

    /// The test's program. If the game has stand-ins, there is a second without them, which is
    /// what `cargo test` builds, unless that does not compile.
    fn build_test(
        &self,
        test: &Test,
        game: &Game,
        workspace: &Workspace,
    ) -> Result<(PathBuf, Option<PathBuf>)> {
        let build = |target: [&str; 2], settings: &[String]| {
            let mut cargo = workspace.cargo();
            cargo.args(["test", "--no-run", "-p", &game.package]);
            cargo.args(target).args(settings);
            cargo::build(cargo)
        };
        // insta is built first, so that the draft is in the game's folder for only a moment.
        build(["--bin", &game.name], game.settings())?;
        let _draft = test.draft()?;
        let target = ["--test", test.name.as_str()];
        // The game's own program is built too, and may have the test's name.
        let played = game.program()?;
        let program = |build: Build| {
            let mut programs = build.programs.into_iter();
            let found = programs.find(|(name, path)| *name == test.name && path != played);
            found.map(|(_, path)| path)
        };
        let as_played = build(target, game.settings())?;
        if !as_played.errors.is_empty() {
            let library = self.root.join(&game.package).join("src").join("lib.rs");
            let error = self.first_error(&game.package, &as_played.errors[..1]);
            bail!(words::kept_test_does_not_compile(shown(&library), error));
        }
        let as_tested = match game.stand_ins.is_empty() {
            true => None,
            false => program(build(target, &[])?),
        };
        let as_played = program(as_played).with_context(|| words::cargo_built_no(&test.name))?;
        Ok((as_played, as_tested))
    }

    fn show_kept(&self, test: &Test, package: &str, run: &Run, snapshot: &str) {
        let headline = words::kept_as(&test.name, run.ticks, words::ago(run.age));
        say(style(headline).green().bold());
        // insta's own notes come first, between two rules.
        let summary = snapshot.split_once("\n---\n").map_or(snapshot, |it| it.1);
        say_apart(textwrap::indent(summary.trim(), "  "));
        let script = paths::typed(&test.script_file());
        let flags = format!("-- --script {script} --ticks {}", run.ticks);
        say_apart(words::after_keeping(
            shown(&test.source_file()),
            shown(&test.script_file()),
            shown(&test.snapshot_file()),
            shown(&self.root.join(package)),
            format_args!(
                "{} {}",
                self.command_with(Verb::Run, package),
                style(flags).cyan()
            ),
        ));
    }
}

/// What a test calls the package's library.
fn library(package: &str, manifest: &DocumentMut) -> String {
    let name = at(manifest, &["lib", "name"]).and_then(Item::as_str);
    name.unwrap_or(package).replace('-', "_")
}
