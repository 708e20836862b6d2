//! `hint` and `solution`: help with the first step that fails.

use anyhow::{Context, Result};
use console::{Term, measure_text_width, style};

use super::Learn;
use super::report::{WIDTH, step_title, title};
use crate::course::Chapter;
use crate::files::{Files, shown};
use crate::source::{excerpt, locate};
use crate::starter::wrap;
use crate::workshop::{Verdict, Workshop};

const HINT_KINDS: [&str; 3] = ["a question", "the idea", "nearly the code"];

impl Learn {
    pub(super) fn hint(&self, asked: Option<u32>) -> Result<()> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(asked)?;
        let Some(index) = self.failing_step(&mut workshop, &chapter)? else {
            return Ok(());
        };
        if index == chapter.steps.len() {
            say!(
                "{}: each step passes, but the whole chapter playing does not.",
                title(&chapter)
            );
            say!(
                "Look for a change outside the steps. To see what fails: {}",
                self.command("check", chapter.number)
            );
            return Ok(());
        }
        let Some(step) = chapter.steps.get(index) else {
            say!(
                "{}: every step passes, so there is no hint to give.",
                title(&chapter)
            );
            return Ok(());
        };
        let seen = workshop
            .progress
            .record(chapter.number)
            .hints
            .entry(step.name.clone())
            .or_default();
        *seen = step.hints.len().min(*seen + 1);
        let seen = *seen;
        workshop.progress.save()?;

        say!("{}: {}", title(&chapter), step_title(&chapter, index));
        for (index, (hint, kind)) in step.hints.iter().zip(HINT_KINDS).take(seen).enumerate() {
            say!(
                "\n{}",
                style(format!(
                    "Hint {} of {}, {kind}",
                    index + 1,
                    step.hints.len()
                ))
                .bold()
            );
            for line in wrap(hint, WIDTH - 2) {
                say!("  {line}");
            }
        }
        let next = if seen < step.hints.len() {
            "hint"
        } else {
            "solution"
        };
        say!("\nStill stuck: {}", self.command(next, chapter.number));
        Ok(())
    }

    pub(super) fn solution(&self, asked: Option<u32>) -> Result<()> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(asked)?;
        let Some(index) = self.failing_step(&mut workshop, &chapter)? else {
            return Ok(());
        };
        let (yours, reference) = (
            workshop.files(chapter.number)?,
            chapter.stage(chapter.steps.len())?,
        );
        // Once every step passes, there is nothing left to spoil.
        let steps = if index < chapter.steps.len() {
            index..index + 1
        } else {
            0..chapter.steps.len()
        };
        for index in steps {
            say!("{}: {}", title(&chapter), step_title(&chapter, index));
            for function in &chapter.steps[index].functions {
                let code = |files: &Files| {
                    let source = String::from_utf8_lossy(
                        files.get(&function.file).context("it is missing")?,
                    );
                    anyhow::Ok(
                        excerpt(&source, &locate(&source, &function.name)?).replace('\t', "    "),
                    )
                };
                let your_code =
                    code(&yours).unwrap_or_else(|error| format!("(cannot be shown: {error})"));
                say!(
                    "\n{}",
                    shown(&workshop.folder(chapter.number).join(&function.file))
                );
                side_by_side(&your_code, &code(&reference)?);
            }
            say!("");
        }
        Ok(())
    }

    /// How far the checks get, counted as a record does, or `None` if an earlier chapter is at fault.
    fn failing_step(&self, workshop: &mut Workshop, chapter: &Chapter) -> Result<Option<usize>> {
        // These two need no build, which matters most before the first one.
        let yours = workshop.files(chapter.number)?;
        if chapter.steps[0]
            .functions
            .iter()
            .all(|function| function.is_untouched(&yours))
        {
            return Ok(Some(0));
        }
        let record = workshop.progress.record(chapter.number).clone();
        if record.is_pass(chapter) && record.fingerprint == workshop.fingerprint(chapter)? {
            return Ok(Some(record.passed));
        }
        Ok(match workshop.check(chapter, self.limit)? {
            Verdict::Passed => Some(chapter.steps.len() + 1),
            Verdict::NotStarted(step) => Some(step),
            Verdict::Failed(failure, _) => Some(failure.step),
            Verdict::DoesNotCompile(_) => {
                say!("Your copy does not compile, so this goes by its last check.\n");
                Some(record.passed.min(chapter.steps.len() - 1))
            }
            Verdict::EarlierChapter(_, earlier) => {
                say!(
                    "{} fails because of your chapter {earlier:02}.",
                    title(chapter)
                );
                say!("Mend that first: {}", self.command("hint", earlier));
                None
            }
        })
    }
}

/// Two columns, or one above the other where those do not fit.
fn side_by_side(yours: &str, reference: &str) {
    let width = |code: &str| code.lines().map(measure_text_width).max().unwrap_or(0);
    let left = width(yours).max("yours".len());
    let room = Term::stdout()
        .size_checked()
        .map_or(WIDTH, |(_, columns)| columns.into());
    if left + width(reference) + 5 > room {
        for (heading, code) in [("yours", yours), ("reference", reference)] {
            say!(
                "\n  {}\n  {}",
                style(heading).bold(),
                code.replace('\n', "\n  ")
            );
        }
        return;
    }
    say!(
        "  {} | {}",
        style(format!("{:<left$}", "yours")).bold(),
        style("reference").bold()
    );
    let (yours, reference): (Vec<_>, Vec<_>) =
        (yours.lines().collect(), reference.lines().collect());
    for row in 0..yours.len().max(reference.len()) {
        let [yours, reference] =
            [&yours, &reference].map(|lines| lines.get(row).copied().unwrap_or(""));
        let gap = " ".repeat(left - measure_text_width(yours));
        say!("{}", format!("  {yours}{gap} | {reference}").trim_end());
    }
}
