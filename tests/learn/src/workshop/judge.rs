//! Checking the learner's copy, and recording how far it got.

use std::collections::BTreeSet;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::edited_checks::refuse_edited_checks;
use super::{Stop, Workshop};
use crate::check::{ALL_STEPS, Author, Failure, Kind, MEASURED, Outcome, Ruling, Runner, Verdict};
use crate::code::manifest;
use crate::course::edits::{Change, is_library};
use crate::course::{Chapter, Id};
use crate::language::{self, Language};
use crate::system::cargo::{Build, Lint};
use crate::system::files::{self, Files};
use crate::system::fingerprint;
use crate::words;

impl Workshop<'_> {
    pub(crate) fn check(&mut self, chapter: &Chapter, limit: Duration) -> Result<Verdict> {
        let art = self.wrong_art(chapter)?;
        if !art.is_empty() {
            self.record_stop(chapter, self.fingerprint(chapter)?, Stop::WrongArt)?;
            return Ok(Ruling::WrongArt(art).into());
        }
        let passed_before = self.progress.records.get(&chapter.id).map(|it| it.passed);
        let (mut outcome, build) = self.run_checks(chapter, limit)?;
        outcome.translate(chapter, language::current());
        let measurements = match chapter.is_own_design {
            true => self.compare_measurements(chapter.id, outcome.measured())?,
            false => None,
        };
        let (ruling, unfinished) = match outcome {
            Outcome::DoesNotCompile(errors) => return Ok(Ruling::DoesNotCompile(errors).into()),
            Outcome::Passed(review) => {
                let pass = Ruling::Passed(review, self.author(chapter.id)?);
                (pass, self.unfinished(chapter, limit)?)
            }
            Outcome::Failed(failure) if self.is_not_started(chapter, &failure)? => {
                (Ruling::NotStarted(failure.step), Vec::new())
            }
            Outcome::Failed(failure) => {
                let (blamed, unfinished) = self.blame(chapter, &failure, limit)?;
                if blamed.is_empty() {
                    (Ruling::Failed(failure), unfinished)
                } else {
                    // The failure says nothing about this chapter's own steps.
                    let record = self.progress.record(chapter.id);
                    (record.passed, record.blamed) = (passed_before.unwrap_or(0), blamed.clone());
                    self.progress.save()?;
                    (Ruling::EarlierChapters(failure, blamed), unfinished)
                }
            }
        };
        Ok(Verdict {
            code: self.pointers(chapter, &ruling)?,
            warnings: self.lints(chapter, &build)?,
            ruling,
            unfinished,
            measurements,
        })
    }

    fn author(&self, id: Id) -> Result<Author> {
        Ok(match self.is_started(id) {
            true => Author::Learner,
            false if self.is_edited(id)? => Author::Both,
            false => Author::Book,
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
        // That takes in the measurements that wait to be accepted.
        sources.retain(|name, _| !name.starts_with(MEASURED));
        sources.insert(
            String::new(),
            files::read(&chapter.checks_file())?.unwrap_or_default(),
        );
        let modules = files::read_folder(&chapter.checks_folder())?.into_iter();
        sources.extend(modules.map(|(name, bytes)| (format!("/{name}"), bytes)));
        sources.extend(self.earlier_fingerprints(chapter)?);
        Ok(fingerprint::of_files(&sources))
    }

    fn earlier_fingerprints(&self, chapter: &Chapter) -> Result<Files> {
        let mut all = Files::new();
        for id in self.runs_on(&chapter.name) {
            let earlier = fingerprint::of_files(&self.files(id)?);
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
                if self.course.known(name).is_some_and(|id| used.insert(id)) {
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
        // cargo leaves a core free, for what is needed only afterwards.
        let (build, unedited) = thread::scope(|scope| {
            let unedited = scope.spawn(|| {
                _ = chapter.tests();
                refuse_edited_checks(chapter)
            });
            (self.build_checks(chapter), unedited.join())
        });
        let build = build?;
        let outcome = Runner {
            chapter,
            folder: self.folder(id),
            pictures: self.root.join("target").join("pictures"),
            limit,
            is_for_translation: language::current() != Language::ENGLISH,
        }
        .run(&build, ALL_STEPS)?;
        let passed = match &outcome {
            Outcome::DoesNotCompile(errors) => {
                let error = &errors[0];
                ensure!(
                    error.package.starts_with(&self.root),
                    words::not_in_the_workshop(&error.target, &error.text)
                );
                self.record_stop(chapter, fingerprint, Stop::DoesNotCompile)?;
                return Ok((outcome, build));
            }
            Outcome::Failed(failure) => failure.step,
            Outcome::Passed(_) => {
                unedited.expect("a thread panicked")?;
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
        let stamp = stamp.map(|files| fingerprint::of_files(&files)).concat();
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

    fn record_stop(&mut self, chapter: &Chapter, fingerprint: String, stop: Stop) -> Result<()> {
        let record = self.progress.record(chapter.id);
        (record.fingerprint, record.stopped) = (fingerprint, Some(stop));
        record.blamed.clear();
        self.progress.save()
    }
}
