//! Checking the learner's copy, and finding whose fault a failure is.

use std::collections::BTreeSet;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::Workshop;
use crate::cargo::{Diagnostic, Workspace};
use crate::course::{Chapter, chapter_number};
use crate::files::{self, Files};
use crate::manifest::check_package;
use crate::outcome::{Failure, Kind, Outcome};
use crate::runner::{ALL_STEPS, Runner};
use crate::trial::Trial;

/// What the learner is told.
pub(crate) enum Verdict {
    Passed,
    DoesNotCompile(Vec<Diagnostic>),
    /// The first check that fails needs a function that is still the starter's. This is its step.
    NotStarted(usize),
    /// A failure of this chapter's, with any earlier chapters that do not pass either.
    Failed(Failure, Vec<u32>),
    /// A failure that goes away when this earlier chapter is swapped for the reference.
    EarlierChapter(Failure, u32),
}

impl Workshop<'_> {
    pub(crate) fn check(&mut self, chapter: &Chapter, limit: Duration) -> Result<Verdict> {
        let yours = self.files(chapter.number)?;
        let passed_before = self
            .progress
            .records
            .get(&chapter.number)
            .map_or(0, |record| record.passed);
        let failure = match self.run_checks(chapter, limit)? {
            Outcome::Passed => return Ok(Verdict::Passed),
            Outcome::DoesNotCompile(errors) => return Ok(Verdict::DoesNotCompile(errors)),
            Outcome::Failed(failure) => failure,
        };
        let tested = chapter.tested_by(failure.step, &failure.test)?;
        let untouched = tested
            .iter()
            .filter(|function| function.is_untouched(&yours))
            .count();
        // A panic or an endless loop beside an untouched function is still worth hearing of.
        if untouched > 0 && (untouched == tested.len() || failure.kind == Kind::Wrong) {
            return Ok(Verdict::NotStarted(failure.step));
        }
        let suspects = self.suspects(chapter, limit)?;
        let Some(culprit) = self.culprit(chapter, &failure, &suspects, limit)? else {
            return Ok(Verdict::Failed(failure, suspects));
        };
        // The failure says nothing about this chapter's own steps.
        let record = self.progress.record(chapter.number);
        (record.passed, record.blamed) = (passed_before, Some(culprit));
        self.progress.save()?;
        Ok(Verdict::EarlierChapter(failure, culprit))
    }

    /// Of what decides the chapter's verdict: its files, its checks and the chapters it runs on.
    pub(crate) fn fingerprint(&self, chapter: &Chapter) -> Result<String> {
        let mut sources = self.files(chapter.number)?;
        sources.insert(
            String::new(),
            files::read(&chapter.checks_file())?.unwrap_or_default(),
        );
        for number in self.runs_on(chapter) {
            let earlier = files::fingerprint(&self.files(number)?);
            sources.insert(format!("../{number}"), earlier.into_bytes());
        }
        Ok(files::fingerprint(&sources))
    }

    /// The earlier chapters that this one uses, directly or through another, in order.
    pub(crate) fn runs_on(&self, chapter: &Chapter) -> Vec<u32> {
        let mut used = BTreeSet::from([chapter.number]);
        for number in (0..=chapter.number).rev() {
            if used.contains(&number) {
                // A broken manifest is for cargo to explain.
                let manifest =
                    files::read_toml(&self.folder(number).join("Cargo.toml")).unwrap_or_default();
                let sections =
                    ["dependencies", "dev-dependencies"].map(|name| manifest.get(name)?.as_table());
                let names = sections
                    .into_iter()
                    .flatten()
                    .flat_map(|section| section.keys());
                used.extend(names.filter_map(|name| self.course.number(name).ok()));
            }
        }
        used.range(..chapter.number).copied().collect()
    }

    /// Whether the learner started this chapter, and its last check, if any, did not pass.
    pub(crate) fn is_unfinished(&self, chapter: &Chapter) -> bool {
        let record = self.progress.records.get(&chapter.number);
        self.is_started(chapter.number) && !record.is_some_and(|record| record.is_pass(chapter))
    }

    /// Builds and runs the checks, and records how far they got.
    pub(crate) fn run_checks(&mut self, chapter: &Chapter, limit: Duration) -> Result<Outcome> {
        let fingerprint = self.fingerprint(chapter)?;
        let build = self.build(chapter.number, &["--test", &check_package(chapter.number)])?;
        let (folder, pictures) = (
            self.folder(chapter.number),
            self.root.join("target").join("pictures"),
        );
        let outcome = Runner {
            chapter,
            folder,
            pictures,
            limit,
        }
        .run(&build, ALL_STEPS)?;
        let passed = match &outcome {
            Outcome::DoesNotCompile(errors) => {
                let is_learners = |name: &str| {
                    chapter_number(name).is_some() || name == check_package(chapter.number)
                };
                let Diagnostic { target, text } = &errors[0];
                ensure!(
                    is_learners(target),
                    "{target} does not compile, and is not part of the workshop:\n{text}"
                );
                return Ok(outcome);
            }
            Outcome::Failed(failure) => failure.step,
            Outcome::Passed => {
                refuse_edited_checks(chapter)?;
                chapter.steps.len() + 1
            }
        };
        let record = self.progress.record(chapter.number);
        (record.fingerprint, record.passed, record.blamed) = (fingerprint, passed, None);
        self.progress.save()?;
        Ok(outcome)
    }

    /// The earlier chapters that this one runs on, and that fail their own checks.
    fn suspects(&mut self, chapter: &Chapter, limit: Duration) -> Result<Vec<u32>> {
        let mut suspects = Vec::new();
        for number in self.runs_on(chapter) {
            if !self.is_started(number)
                && self.files(number)? == files::read_folder(&self.base(number))?
            {
                continue;
            }
            let earlier = self.course.chapter(number)?;
            let fingerprint = self.fingerprint(&earlier)?;
            let passes = match self.progress.records.get(&number) {
                Some(record) if record.fingerprint == fingerprint => record.is_pass(&earlier),
                _ => matches!(self.run_checks(&earlier, limit)?, Outcome::Passed),
            };
            if !passes {
                suspects.push(number);
            }
        }
        Ok(suspects)
    }

    /// Tries the failure again with the suspects solved, then puts them back one by one.
    fn culprit(
        &self,
        chapter: &Chapter,
        failure: &Failure,
        suspects: &[u32],
        limit: Duration,
    ) -> Result<Option<u32>> {
        let Some((&last, others)) = suspects.split_last() else {
            return Ok(None);
        };
        let workspace = Workspace {
            root: self.state("trial"),
            target: self.root.join("target"),
        };
        let mut trial = Trial::within(workspace, self.course, chapter, suspects[0])?;
        trial.limit = limit;
        let put = |number: u32, is_solved: bool| {
            let copy = self.course.chapter(number)?;
            let files: Files = if is_solved {
                copy.stage(copy.steps.len())?
            } else {
                self.files(number)?
            };
            trial.put_chapter(&copy, files)
        };
        // What does not build here, such as a call to the learner's own function, clears nobody.
        let still_fails = || match trial.build(&[]) {
            Err(_) => anyhow::Ok(true),
            Ok(build) => Ok(match trial.check(&build, failure.step..failure.step + 1)? {
                Outcome::Passed => false,
                Outcome::Failed(again) => again.test == failure.test,
                Outcome::DoesNotCompile(_) => true,
            }),
        };

        for number in suspects[0]..=chapter.number {
            put(number, suspects.contains(&number))?;
        }
        if still_fails()? {
            return Ok(None);
        }
        for &number in others {
            put(number, false)?;
            if still_fails()? {
                return Ok(Some(number));
            }
        }
        Ok(Some(last))
    }
}

/// A pass counts only against the checks as committed. Without git, the runner's own
/// tests that every step has checks, and that every snapshot is used, are what remains.
fn refuse_edited_checks(chapter: &Chapter) -> Result<()> {
    if !chapter.root.join(".git").exists() {
        return Ok(());
    }
    let name = &chapter.name;
    let mut git = Command::new("git");
    git.current_dir(&chapter.root)
        .env("GIT_OPTIONAL_LOCKS", "0");
    git.args([
        "diff",
        "--name-only",
        "--ignore-space-at-eol",
        "HEAD",
        "--",
        "tests/checks/src",
    ]);
    git.args([
        format!("tests/{name}.rs"),
        format!("tests/snapshots/{name}__*"),
    ]);
    let edited = git.output().map(|output| output.stdout).unwrap_or_default();
    let edited = String::from_utf8_lossy(&edited)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    ensure!(
        edited.is_empty(),
        "the checks pass, but they have been edited, so that does not count.\n\
         To put them back, run this in the checkout: git checkout HEAD -- {edited}"
    );
    Ok(())
}
