//! A scratch workspace, for checking a version of a chapter that is nobody's own copy.

use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::runner::quick_checks;
use super::{Outcome, Runner, TIME_LIMIT, build_command};
use crate::code::manifest::{self, Layout};
use crate::course::{Chapter, Course, Id};
use crate::system::cargo::{self, Build, Workspace};
use crate::system::files::{self, Files};
use crate::system::process;

/// Copies of one or more chapters, which run on the reference's earlier chapters.
pub struct Trial<'a> {
    chapter: &'a Chapter,
    workspace: Workspace,
    /// How long one test may run.
    pub limit: Duration,
    /// Whether its outcomes can be [translated](Outcome::translate). That takes a little longer.
    pub is_for_translation: bool,
    _lock: File,
}

impl<'a> Trial<'a> {
    /// A trial of one chapter, under the checkout's `target/trials`.
    ///
    /// Its builds are kept for the next time. Trials of one chapter take turns.
    pub fn new(course: &Course, chapter: &'a Chapter) -> Result<Trial<'a>> {
        let trials = course.root.join("target/trials");
        let workspace = Workspace {
            root: trials.join(&chapter.name),
            target: trials.join("build"),
            is_learners: false,
        };
        Trial::within(workspace, course, chapter, &[], &course.root)
    }

    /// A trial that needs a copy of each of `earlier` too. It has the lock file of `versions_from`.
    pub(crate) fn within(
        workspace: Workspace,
        course: &Course,
        chapter: &'a Chapter,
        earlier: &[Id],
        versions_from: &Path,
    ) -> Result<Trial<'a>> {
        let root = &workspace.root;
        let lock = files::lock(&root.join("lock"))?;
        // cargo names a build by the path from the workspace's top, so these must
        // not be the paths of a workshop that shares the build folder.
        let copies = [earlier, &[chapter.id]].concat();
        let copy = |id: Id| {
            copies
                .contains(&id)
                .then(|| format!("copies/{}", id.name()))
        };
        let checks = format!("checks/{}", chapter.id.check_package());
        let layout = Layout {
            root,
            copy: &copy,
            members: copies.iter().copied().filter_map(copy).collect(),
            tools: vec![checks.clone()],
        };
        let manifest = manifest::workspace(course, &layout)?.to_string();
        files::write(&root.join("Cargo.toml"), manifest.as_bytes())?;
        if let Some(versions) = files::read(&versions_from.join("Cargo.lock"))? {
            files::write(&root.join("Cargo.lock"), &versions)?;
        }
        let checks = root.join(checks);
        files::mirror(&checks, &manifest::checks(chapter, &checks)?)?;
        Ok(Trial {
            chapter,
            workspace,
            limit: TIME_LIMIT,
            is_for_translation: false,
            _lock: lock,
        })
    }

    /// The folder that holds the copy of the chapter.
    pub fn folder(&self) -> PathBuf {
        self.workspace.root.join("copies").join(&self.chapter.name)
    }

    /// Makes `files`, such as those from [`Chapter::stage`], the copy of the chapter.
    pub fn put(&self, files: &Files) -> Result<()> {
        self.put_chapter(self.chapter.id, files)
    }

    pub(crate) fn put_chapter(&self, id: Id, files: &Files) -> Result<()> {
        files::mirror(&self.folder().with_file_name(id.name()), files)
    }

    /// Builds the checks, and any other targets, such as `--bins` or `--examples`.
    pub fn build(&self, others: &[&str]) -> Result<Build> {
        let mut command = build_command(&self.workspace, self.chapter.id);
        command.args(["--test", &self.chapter.id.check_package()]);
        command.args(others);
        cargo::build(command)
    }

    /// Runs the checks of `steps`, by index, up to the first that fails.
    pub fn check(&self, build: &Build, steps: Range<usize>) -> Result<Outcome> {
        let pictures = self.workspace.root.join("pictures");
        Runner {
            chapter: self.chapter,
            folder: self.folder(),
            pictures,
            limit: self.limit,
            is_for_translation: self.is_for_translation,
        }
        .run(build, steps)
    }

    /// Runs a built game or example. It is an error unless that succeeds in time.
    pub fn play(&self, program: &Path, flags: &[&str]) -> Result<()> {
        let mut command = Command::new(program);
        command
            .args(flags)
            .current_dir(self.folder())
            .env("RUST_BACKTRACE", "0");
        let ended = process::run(command, self.limit, &|| false)?;
        if !ended
            .status
            .context("the game did not stop in time")?
            .success()
        {
            bail!("the game failed:\n{}", ended.output.trim_end());
        }
        Ok(())
    }

    /// `cargo mutants`, set to change the copy in place and run only its checks.
    pub fn cargo_mutants(&self) -> Command {
        let mut command = self.workspace.cargo();
        command.args([
            "mutants",
            "--in-place",
            "--no-config",
            "--package",
            &self.chapter.name,
        ]);
        command.args(["--test-package", &self.chapter.id.check_package()]);
        command.args(quick_checks(self.chapter.id).map(|setting| format!("--cargo-arg={setting}")));
        command
            .env("FLEDGLING_PICTURES", self.workspace.root.join("pictures"))
            .env("RUST_BACKTRACE", "0");
        command
    }
}
