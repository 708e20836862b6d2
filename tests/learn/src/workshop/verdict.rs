//! Checking the learner's copy, and recording how far it got.

use std::collections::BTreeSet;
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::Workshop;
use super::art::WrongArt;
use crate::check::outcome::{Failure, Kind, Outcome, Review};
use crate::check::runner::{ALL_STEPS, Runner};
use crate::code::manifest;
use crate::course::Chapter;
use crate::course::edits::{Change, is_library};
use crate::course::id::Id;
use crate::system::cargo::{Build, Diagnostic, Lint};
use crate::system::files::{self, Files};

/// What the learner is told.
pub(crate) enum Verdict {
    Passed,
    /// Art that the rules need to be of another size.
    WrongArt(Vec<WrongArt>),
    DoesNotCompile(Vec<Diagnostic>),
    /// The first check that fails needs code that is still the starter's. This is its step.
    NotStarted(usize),
    /// A failure of this chapter's.
    Failed(Failure),
    /// A failure that goes away only when these earlier chapters are swapped for the reference.
    EarlierChapters(Failure, Vec<Id>),
}

impl Verdict {
    /// How many steps pass, if the checks ran. One more than there are means the whole chapter.
    pub(crate) fn steps_passed(&self, chapter: &Chapter) -> Option<usize> {
        match self {
            Verdict::Passed => Some(chapter.steps.len() + 1),
            Verdict::WrongArt(_) | Verdict::DoesNotCompile(_) => None,
            Verdict::NotStarted(step) => Some(*step),
            Verdict::Failed(failure) | Verdict::EarlierChapters(failure, _) => Some(failure.step),
        }
    }
}

/// A verdict, and what is worth knowing beside it.
pub(crate) struct Checked {
    pub(crate) verdict: Verdict,
    /// Earlier chapters that this one runs on and that do not pass, though they are not the cause.
    pub(crate) unfinished: Vec<Id>,
    /// rustc's warnings about this chapter, outside the steps that are not started.
    pub(crate) lints: Vec<Lint>,
    /// What a pass leaves to the learner.
    pub(crate) review: Review,
}

impl Workshop<'_> {
    pub(crate) fn check(&mut self, chapter: &Chapter, limit: Duration) -> Result<Checked> {
        let alone = |verdict| Checked {
            verdict,
            unfinished: Vec::new(),
            lints: Vec::new(),
            review: Review::default(),
        };
        let art = self.wrong_art(chapter)?;
        if !art.is_empty() {
            self.record_stop(chapter, self.fingerprint(chapter)?, "art of the wrong size")?;
            return Ok(alone(Verdict::WrongArt(art)));
        }
        let passed_before = self.progress.records.get(&chapter.id).map(|it| it.passed);
        let (outcome, build) = self.run_checks(chapter, limit)?;
        let mut review = Review::default();
        let (verdict, unfinished) = match outcome {
            Outcome::DoesNotCompile(errors) => return Ok(alone(Verdict::DoesNotCompile(errors))),
            Outcome::Passed(left) => {
                review = left;
                (Verdict::Passed, self.unfinished(chapter, limit)?)
            }
            Outcome::Failed(failure) if self.is_not_started(chapter, &failure)? => {
                (Verdict::NotStarted(failure.step), Vec::new())
            }
            Outcome::Failed(failure) => {
                let (blamed, unfinished) = self.blame(chapter, &failure, limit)?;
                if blamed.is_empty() {
                    (Verdict::Failed(failure), unfinished)
                } else {
                    // The failure says nothing about this chapter's own steps.
                    let record = self.progress.record(chapter.id);
                    (record.passed, record.blamed) = (passed_before.unwrap_or(0), blamed.clone());
                    self.progress.save()?;
                    (Verdict::EarlierChapters(failure, blamed), unfinished)
                }
            }
        };
        Ok(Checked {
            verdict,
            unfinished,
            lints: self.lints(chapter, &build)?,
            review,
        })
    }

    fn is_not_started(&self, chapter: &Chapter, failure: &Failure) -> Result<bool> {
        let yours = self.files(chapter.id)?;
        if chapter.id.is_project() {
            return chapter.is_blank(&yours);
        }
        let tested = chapter.tested_by(failure.step, &failure.test)?;
        let untouched = tested.iter().filter(|it| it.is_untouched(&yours)).count();
        // A panic or an endless loop beside an untouched function is still worth hearing of.
        Ok(untouched > 0 && (untouched == tested.len() || failure.kind == Kind::Wrong))
    }

    fn lints(&self, chapter: &Chapter, build: &Build) -> Result<Vec<Lint>> {
        let (yours, mut lints) = (self.files(chapter.id)?, Vec::new());
        for lint in &build.lints {
            let Some(file) = lint.file.strip_prefix(&format!("{}/", chapter.name)) else {
                continue;
            };
            let mut around = chapter.parts().filter(|function| {
                let found = function.find(&yours);
                found.is_some_and(|it| it.file == file && it.place.lines.contains(&lint.line))
            });
            if !around.any(|function| function.is_untouched(&yours)) && !lints.contains(lint) {
                lints.push(lint.clone());
            }
        }
        Ok(lints)
    }

    /// What the learner has changed in a chapter outside its steps.
    pub(crate) fn changes(&self, chapter: &Chapter) -> Result<Vec<Change>> {
        let base = files::read_folder(&self.base(chapter.id))?;
        Ok(chapter.changes(&base, &self.files(chapter.id)?))
    }

    /// Of what decides the chapter's verdict: its files, its checks and the chapters it runs on.
    pub(crate) fn fingerprint(&self, chapter: &Chapter) -> Result<String> {
        let mut sources = self.files(chapter.id)?;
        sources.insert(
            String::new(),
            files::read(&chapter.checks_file())?.unwrap_or_default(),
        );
        let modules = files::read_folder(&chapter.checks_folder())?.into_iter();
        sources.extend(modules.map(|(name, bytes)| (format!("/{name}"), bytes)));
        sources.extend(self.earlier_fingerprints(chapter)?);
        Ok(files::fingerprint(&sources))
    }

    fn earlier_fingerprints(&self, chapter: &Chapter) -> Result<Files> {
        let mut all = Files::new();
        for id in self.runs_on(&chapter.name) {
            let earlier = files::fingerprint(&self.files(id)?);
            all.insert(format!("../{}", id.typed()), earlier.into_bytes());
        }
        Ok(all)
    }

    /// The chapters that the package in this folder uses, directly or through another, in order.
    pub(crate) fn runs_on(&self, folder: &str) -> Vec<Id> {
        let (mut used, mut unread) = (BTreeSet::new(), vec![folder.to_string()]);
        while let Some(folder) = unread.pop() {
            // A broken manifest is for cargo to explain.
            let manifest = files::read_toml(&self.root.join(folder).join("Cargo.toml"));
            for (name, _) in manifest::dependencies(&manifest.unwrap_or_default()) {
                if self.course.id(name).is_ok_and(|id| used.insert(id)) {
                    unread.push(name.to_string());
                }
            }
        }
        used.into_iter().filter(|id| id.name() != folder).collect()
    }

    /// Builds and runs the checks, and records how far they got.
    pub(crate) fn run_checks(
        &mut self,
        chapter: &Chapter,
        limit: Duration,
    ) -> Result<(Outcome, Build)> {
        let (id, fingerprint) = (chapter.id, self.fingerprint(chapter)?);
        // Parsing the checks takes a while, and cargo leaves a core free.
        let (build, tests) = thread::scope(|scope| {
            let tests = scope.spawn(|| chapter.tests());
            (self.build_checks(chapter), tests.join())
        });
        let build = build?;
        let outcome = Runner {
            chapter,
            // Checks that cannot be parsed do not compile, and rustc says why.
            tests: tests.expect("the parser panicked").unwrap_or_default(),
            folder: self.folder(id),
            pictures: self.root.join("target").join("pictures"),
            limit,
        }
        .run(&build, ALL_STEPS)?;
        let passed = match &outcome {
            Outcome::DoesNotCompile(errors) => {
                let Diagnostic {
                    target,
                    package,
                    text,
                } = &errors[0];
                ensure!(
                    package.starts_with(&self.root),
                    "{target} does not compile, and is not part of the workshop:\n{text}"
                );
                self.record_stop(chapter, fingerprint, "does not compile")?;
                return Ok((outcome, build));
            }
            Outcome::Failed(failure) => failure.step,
            Outcome::Passed(_) => {
                refuse_edited_checks(chapter)?;
                chapter.steps.len() + 1
            }
        };
        let record = self.progress.record(id);
        (record.fingerprint, record.passed) = (fingerprint, passed);
        (record.blamed, record.stopped) = (Vec::new(), None);
        self.progress.save()?;
        Ok((outcome, build))
    }

    /// Builds the checks. Linking the game and the examples too would slow every verdict, so they
    /// are built only after an edit that could break them.
    fn build_checks(&mut self, chapter: &Chapter) -> Result<Build> {
        let (id, package) = (chapter.id, chapter.id.check_package());
        let base = files::read_folder(&self.base(id))?;
        let edits = chapter.edits_beyond_checks(&base, &self.files(id)?);
        if edits.is_empty() {
            return self.build(&chapter.name, &["--test", &package]);
        }
        let stamp = [base, edits, self.earlier_fingerprints(chapter)?];
        let stamp = stamp.map(|files| files::fingerprint(&files)).concat();
        let last_built = self.root.join("target").join("programs").join(id.name());
        if files::read(&last_built)?.as_deref() == Some(stamp.as_bytes()) {
            return self.build(&chapter.name, &["--test", &package]);
        }
        let build = self.build(&chapter.name, &["--test", &package, "--bins", "--examples"])?;
        // A warning about a program would be lost with the next verdict.
        let mut warned = build.lints.iter().filter_map(|it| it.file.split_once('/'));
        if build.errors.is_empty() && warned.all(|(_, file)| is_library(file)) {
            files::write(&last_built, stamp.as_bytes())?;
        }
        Ok(build)
    }

    fn record_stop(&mut self, chapter: &Chapter, fingerprint: String, reason: &str) -> Result<()> {
        let record = self.progress.record(chapter.id);
        (record.fingerprint, record.stopped) = (fingerprint, Some(reason.to_string()));
        record.blamed.clear();
        self.progress.save()
    }
}

/// A pass counts only against the checks as committed. In a copy with no history, the runner's own
/// tests that every step has checks, and that every snapshot is used, are what remains.
fn refuse_edited_checks(chapter: &Chapter) -> Result<()> {
    if !chapter.root.join(".git").exists() {
        return Ok(());
    }
    let name = &chapter.name;
    let mut git = Command::new("git");
    git.current_dir(&chapter.root)
        .env("GIT_OPTIONAL_LOCKS", "0")
        .env_remove("GIT_DIR")
        .env_remove("GIT_INDEX_FILE")
        .env_remove("GIT_WORK_TREE");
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
        format!("tests/{name}/*"),
        format!("tests/snapshots/{name}__*"),
    ]);
    const UNKNOWN: &str = "the checks pass, but that counts only if git finds them unedited";
    let output = git
        .output()
        .with_context(|| format!("{UNKNOWN}. Install git, or put it on your PATH"))?;
    ensure!(
        output.status.success(),
        "{UNKNOWN}, and git failed ({}):\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    let edited = String::from_utf8_lossy(&output.stdout)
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
