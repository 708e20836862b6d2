//! Running a chapter's checks: each test in a process of its own, in the order of the steps.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};

use super::outcome::Findings;
use super::translation::Translator;
use super::{Failure, Outcome, Review, entry};
use crate::course::{Chapter, GAME, Id};
use crate::system::cargo::{Build, Workspace};
use crate::system::{files, process};
use crate::{language, words};

/// How long one test may run, unless the learner says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Every step, and then the checks of the whole chapter.
pub const ALL_STEPS: Range<usize> = 0..usize::MAX;

/// `cargo build` for a chapter and its checks. Add the targets, such as `--test check12`.
pub(crate) fn build_command(workspace: &Workspace, id: Id) -> Command {
    let mut command = workspace.build_package(&id.name());
    // Naming both packages every time keeps the dependencies' features, and so their builds.
    command.args(["-p", &id.check_package()]);
    command.args(quick_checks(id));
    command
}

/// Checks are linked again on every save, which is quicker without debug information.
pub(super) fn quick_checks(id: Id) -> [String; 2] {
    let package = id.check_package();
    ["debug=false", "strip=\"symbols\""]
        .map(|setting| format!("--config=profile.dev.package.{package}.{setting}"))
}

/// How to run the checks of one copy of a chapter.
pub(crate) struct Runner<'a> {
    pub(crate) chapter: &'a Chapter,
    /// The copy's folder, which is where cargo would run its tests.
    pub(crate) folder: PathBuf,
    /// Where the findings go, and the pictures of failures.
    pub(crate) pictures: PathBuf,
    pub(crate) limit: Duration,
    /// Whether the outcome will be translated, for which the checks have more to write down.
    pub(crate) is_for_translation: bool,
}

impl Runner<'_> {
    /// Runs the checks of `steps` up to the first that fails.
    pub(crate) fn run(&self, build: &Build, steps: Range<usize>) -> Result<Outcome> {
        if !build.errors.is_empty() {
            return Ok(Outcome::DoesNotCompile(build.errors.clone()));
        }
        let program = build.program(&self.chapter.id.check_package())?;
        let snapshots = self.chapter.snapshots()?;
        let mut tests = self.list(program, &snapshots)?;
        tests.retain(|(step, _)| steps.contains(step));

        files::make_folder(&self.pictures)?;

        let (next, first_failed) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let reviews = Mutex::new(Vec::new());
        let work = || loop {
            let index = next.fetch_add(1, SeqCst);
            let is_needless = || first_failed.load(SeqCst) < index;
            let (step, test) = tests.get(index).filter(|_| !is_needless())?;
            match self.run_one(program, *step, test, &snapshots, &is_needless) {
                Ok(Outcome::Passed(review)) => reviews.lock().unwrap().push((index, review)),
                failure => {
                    first_failed.fetch_min(index, SeqCst);
                    return Some((index, failure));
                }
            }
        };
        let first = thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, |cores| cores.get().min(4));
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            let failures = workers
                .into_iter()
                .filter_map(|worker| worker.join().expect("a worker panicked"));
            failures.min_by_key(|(index, _)| *index)
        });
        let (mut reviews, mut whole) = (reviews.into_inner()?, Review::default());
        // Whether a test after the failure has run is a matter of luck.
        reviews.retain(|(index, _)| *index < first_failed.load(SeqCst));
        reviews.sort_by_key(|(index, _)| *index);
        reviews.into_iter().for_each(|(_, it)| whole.add(it));
        let Some((_, mut outcome)) = first else {
            return Ok(Outcome::Passed(whole));
        };
        if let Ok(Outcome::Failed(failure)) = &mut outcome {
            failure.measured = whole.measured;
        }
        outcome
    }

    /// What goes before a test's name in a copy, which takes the checks in as a module.
    fn module(&self) -> &'static str {
        match self.chapter.id.is_project() {
            true => "checks::milestones::",
            false => "checks::",
        }
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy().to_uppercase();
            if text.starts_with("INSTA_") || text.starts_with("RUST_TEST_") {
                command.env_remove(name);
            }
        }
        command.current_dir(&self.folder).env("RUST_BACKTRACE", "0");
        command.env("FLEDGLING_PICTURES", &self.pictures);
        command.env("INSTA_UPDATE", "no");
        command
    }

    /// Each test with its step, in the order of the steps and then of the file.
    fn list(&self, program: &Path, snapshots: &[String]) -> Result<Vec<(usize, String)>> {
        let listed = self
            .command(program)
            .args(["--list", "--format=terse"])
            .output();
        let listed = listed.with_context(|| words::cannot_run(program.display()))?;
        let listed = String::from_utf8_lossy(&listed.stdout);
        let (steps, in_the_file) = (&self.chapter.steps, self.chapter.tests()?);

        let mut tests = Vec::new();
        for test in listed
            .lines()
            .filter_map(|line| line.strip_prefix(self.module())?.strip_suffix(": test"))
        {
            let module = test.split("::").next().unwrap_or_default();
            let step = steps.iter().position(|step| step.name == module);
            let place = in_the_file.iter().position(|other| other.name == test);
            tests.push((step.unwrap_or(steps.len()), place, test.to_string()));
        }
        tests.sort();

        let modules = steps.iter().map(|step| step.name.as_str()).chain([GAME]);
        for (index, module) in modules.enumerate() {
            ensure!(
                tests.iter().any(|(step, ..)| *step == index),
                self.damaged(&words::step_has_no_tests(module))
            );
        }
        for snapshot in snapshots {
            let owner = self.chapter.test_of(snapshot);
            ensure!(
                tests.iter().any(|(.., test)| *test == owner),
                self.damaged(&words::snapshot_has_no_test(snapshot))
            );
        }
        Ok(tests
            .into_iter()
            .map(|(step, _, test)| (step, test))
            .collect())
    }

    fn run_one(
        &self,
        program: &Path,
        step: usize,
        test: &str,
        snapshots: &[String],
        give_up: &dyn Fn() -> bool,
    ) -> Result<Outcome> {
        let mut command = self.command(program);
        command.args([
            &format!("{}{test}", self.module()),
            "--exact",
            "--include-ignored",
            "--nocapture",
            "--quiet",
            "--color=never",
        ]);
        let file = self.pictures.join(test.replace(':', "_") + ".findings");
        files::remove(&file)?;
        command.env(entry::VARIABLE, &file);
        if self.is_for_translation {
            command.env(language::wording::VARIABLE, "1");
        }
        let ended = process::run(command, self.limit, give_up)?;
        let findings = Findings::read(&files::read_exactly(&file)?.unwrap_or_default());
        files::remove(&file)?;

        if let Some(fault) = &findings.damage {
            let translator = Translator::of(self.chapter, language::current());
            bail!(self.damaged(&translator.tell(fault, &findings.wordings)));
        }
        if let Some(failure) = Failure::read((step, test), self.chapter.id, &ended, &findings) {
            return Ok(Outcome::Failed(failure));
        }
        for snapshot in snapshots {
            ensure!(
                self.chapter.test_of(snapshot) != test || findings.matched.contains(snapshot),
                self.damaged(&words::test_skips_its_snapshot(test, snapshot))
            );
        }
        Ok(Outcome::Passed(findings.review))
    }

    fn damaged(&self, fault: &str) -> String {
        let cure = match self.chapter.root.join(".git").exists() {
            true => words::restore_with_git(),
            false => words::download_again(),
        };
        words::checks_are_not_whole(&self.chapter.name, fault, cure)
    }
}
