//! A chapter at one moment of a learner's work, made by the workshop's own code.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fledgling_learn::{Build, Chapter, Course, Files, Language, Trial};

use super::list::Program;
use super::process::{cargo, printed_by};
use crate::Checkout;

/// Where the scratch workshop is made, from the checkout's root.
const SCRATCH: &str = "target/book";

pub struct Stage {
    course: Course,
    chapter: Chapter,
    files: Files,
}

impl Stage {
    pub fn of(checkout: &Checkout, program: &Program) -> Result<Self> {
        let course = Course::at(checkout.root())?;
        let chapter = course.chapter(program.chapter)?;
        let index_of = |name: &String| {
            let index = chapter.steps.iter().position(|step| step.name == *name);
            index.with_context(|| format!("{} has no step `{name}`", chapter.name))
        };
        let done = match (&program.before, &program.after) {
            (Some(step), _) => index_of(step)?,
            (None, Some(step)) => index_of(step)? + 1,
            (None, None) => chapter.steps.len(),
        };
        let mut files = chapter.stage(done)?;
        if let Some(answer) = &program.wrong {
            chapter.apply_answer(&mut files, answer)?;
        }
        Ok(Self {
            course,
            chapter,
            files,
        })
    }

    /// Builds these targets, and calls `keep` before any other stage can be built over them.
    pub fn build<T>(&self, targets: &[&str], keep: impl FnOnce(Build) -> Result<T>) -> Result<T> {
        let trial = Trial::new(&self.course, &self.chapter)?;
        trial.put(&self.files)?;
        keep(trial.build(targets)?)
    }

    /// What `cargo learn check` prints in a new workshop that has reached this stage, in each of
    /// these languages. Only the first builds anything.
    pub fn check(&self, languages: &[Language]) -> Result<Vec<String>> {
        let _turn = self.make_workshop()?;
        let printed = languages.iter().map(|&it| self.learn("check", it, &[0, 1]));
        printed
            .map(|it| Ok(as_at_home(&it?, &self.course.root)))
            .collect()
    }

    /// insta's diff, from what plain `cargo test` prints there.
    pub fn diff(&self, test: &str) -> Result<String> {
        let _turn = self.make_workshop()?;
        let mut command = cargo(&self.course.root.join(SCRATCH).join("workshop"));
        let name = &self.chapter.name;
        command.args(["test", "--package", name, "--test", name, test]);
        // More than one may match, and the first diff must always be the same one.
        command.env("RUST_TEST_THREADS", "1");
        command
            .env_remove("CARGO_TARGET_DIR")
            .env("INSTA_UPDATE", "no");
        let (_, printed) = printed_by(command)?;
        let mut lines = printed.lines().skip_while(|line| *line != "-old snapshot");
        let diff = Vec::from_iter(lines.by_ref().take_while(|line| !line.contains('┴')));
        ensure!(!diff.is_empty(), "insta showed no diff:\n{printed}");
        Ok(format!("...\n{}\n...", diff.join("\n")))
    }

    /// Makes the scratch workshop, which is this stage's until the result is dropped.
    fn make_workshop(&self) -> Result<File> {
        let scratch = self.course.root.join(SCRATCH);
        fs::create_dir_all(&scratch)?;
        let lock = File::create(scratch.join("lock"))?;
        lock.lock()?;

        // Only the builds outlive a workshop, so that no figure depends on the one before it.
        let (workshop, builds) = (scratch.join("workshop"), scratch.join("builds"));
        if workshop.join("target").exists() && !builds.exists() {
            fs::rename(workshop.join("target"), &builds)?;
        }
        if workshop.exists() {
            fs::remove_dir_all(&workshop)?;
        }
        self.learn("start", Language::ENGLISH, &[0])?;
        if builds.exists() && !workshop.join("target").exists() {
            fs::rename(&builds, workshop.join("target"))?;
        }

        // A project's levels and kept runs are its learner's work too.
        let is_written = |name: &str| name.ends_with(".rs") || name.ends_with(".txt");
        for (name, bytes) in self.files.iter().filter(|(name, _)| is_written(name)) {
            let file = workshop.join(&self.chapter.name).join(name);
            fs::create_dir_all(file.with_file_name(""))?;
            fs::write(file, bytes)?;
        }
        Ok(lock)
    }

    fn learn(&self, verb: &str, language: Language, expected_statuses: &[i32]) -> Result<String> {
        let mut command = cargo(&self.course.root);
        // The flag `--lang` would show in each command that the verdict suggests.
        command.env("FLEDGLING_LANG", language.tag);
        command.args(["learn", verb, &self.chapter.name]);
        command.args(["--workshop", &format!("{SCRATCH}/workshop")]);
        let (status, printed) = printed_by(command)?;
        ensure!(
            status.is_some_and(|status| expected_statuses.contains(&status)),
            "`cargo learn {verb}` failed:\n{printed}"
        );
        Ok(printed)
    }
}

/// The output as it would read with the workshop in its usual place, on any machine.
fn as_at_home(printed: &str, root: &Path) -> String {
    printed
        .replace(
            &format!("{}{}", root.display(), std::path::MAIN_SEPARATOR),
            "",
        )
        .replace(std::path::MAIN_SEPARATOR, "/")
        .replace(&format!(" --workshop {SCRATCH}/workshop"), "")
        .replace(&format!("{SCRATCH}/"), "")
}
