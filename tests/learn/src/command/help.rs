//! `hint` and `solution`: help with the first step that fails.

use anyhow::{Context, Result};
use console::{Term, measure_text_width, style};

use super::Learn;
use super::args::Verb;
use super::pointers::Pointer;
use super::report::{headline, listed, step_title, title};
use super::screen::WIDTH;
use crate::code::source::excerpt;
use crate::course::Chapter;
use crate::course::id::Id;
use crate::course::starter::wrap;
use crate::system::files::{Files, shown};
use crate::workshop::{Verdict, Workshop};

const HINT_KINDS: [&str; 3] = ["a question", "the idea", "nearly the code"];

impl Learn {
    pub(super) fn hint(&self, asked: Option<Id>) -> Result<()> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(asked)?;
        let Some(index) = self.failing_step(&mut workshop, &chapter)? else {
            return Ok(());
        };
        let (id, title, word) = (chapter.id, title(&chapter), chapter.id.step_word());
        if index == chapter.steps.len() {
            say!(
                "{title}: each {word} passes, but the whole {} playing does not.",
                id.kind()
            );
            let advice = if id.is_project() {
                ""
            } else {
                "Look for a change outside the steps. "
            };
            say!(
                "{advice}To see what fails: {}",
                self.command(Verb::Check, id)
            );
            return Ok(());
        }
        let Some(step) = chapter.steps.get(index) else {
            say!("{title}: every {word} passes, so there is no hint to give.");
            return Ok(());
        };
        let hints = &mut workshop.progress.record(id).hints;
        let seen = hints.entry(step.name.clone()).or_default();
        *seen = step.hints.len().min(*seen + 1);
        let (seen, count) = (*seen, step.hints.len());
        workshop.progress.save()?;

        say!("{title}: {}", step_title(&chapter, index));
        for (index, (hint, kind)) in step.hints.iter().zip(HINT_KINDS).take(seen).enumerate() {
            say!(
                "\n{}",
                style(format!("Hint {} of {count}, {kind}", index + 1)).bold()
            );
            for line in wrap(hint, WIDTH - 2) {
                say!("  {line}");
            }
        }
        let next = if seen < count {
            Verb::Hint
        } else {
            Verb::Solution
        };
        say!("\nStill stuck: {}", self.command(next, id));
        Ok(())
    }

    pub(super) fn solution(&self, asked: Option<Id>) -> Result<()> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(asked)?;
        let Some(index) = self.failing_step(&mut workshop, &chapter)? else {
            return Ok(());
        };
        if chapter.id.is_project() {
            return milestone_solution(&chapter, index);
        }
        let (yours, reference) = (
            workshop.files(chapter.id)?,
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
            for function in &chapter.steps[index].parts {
                let code = |files: &Files| {
                    let found = function.find(files)?;
                    Some(excerpt(found.source, &found.place).replace('\t', "    "))
                };
                let pointer = Pointer::to(function, &workshop.folder(chapter.id), &yours);
                say!("\n{}", shown(&pointer.path));
                side_by_side(
                    code(&yours)
                        .as_deref()
                        .unwrap_or("(missing, or its file is not valid Rust)"),
                    &code(&reference).context("the reference lacks it")?,
                );
            }
            say!("");
        }
        Ok(())
    }

    /// How far the checks get, counted as a record does, or `None` if the fault is elsewhere.
    fn failing_step(&self, workshop: &mut Workshop, chapter: &Chapter) -> Result<Option<usize>> {
        // These two need no build, which matters most before the first one.
        if chapter.is_blank(&workshop.files(chapter.id)?)? {
            return Ok(Some(0));
        }
        let record = workshop.progress.record(chapter.id).clone();
        if record.is_pass(chapter) && record.fingerprint == workshop.fingerprint(chapter)? {
            return Ok(Some(record.passed));
        }
        Ok(match workshop.check(chapter, self.limit)?.verdict {
            Verdict::DoesNotCompile(_) => {
                say!("Your copy does not compile, so this goes by its last check.\n");
                Some(record.passed.min(chapter.steps.len() - 1))
            }
            Verdict::EarlierChapters(_, blamed) => {
                say!(
                    "{} fails because of your {}.",
                    title(chapter),
                    listed(&blamed)
                );
                say!("Mend that first: {}", self.command(Verb::Hint, blamed[0]));
                None
            }
            verdict @ Verdict::WrongArt(_) => {
                say!("{}", headline(chapter, &verdict));
                say!(
                    "To see which file: {}",
                    self.command(Verb::Check, chapter.id)
                );
                None
            }
            verdict => verdict.steps_passed(chapter),
        })
    }
}

/// A project has the learner's own shape, so this shows what the reference gains at a milestone.
fn milestone_solution(project: &Chapter, index: usize) -> Result<()> {
    if index >= project.steps.len() {
        let folder = shown(&project.reference_folder().join("src"));
        say!("{}: the whole reference is in {folder}", title(project));
        return Ok(());
    }
    say!("{}: {}", title(project), step_title(project, index));
    say!("One way to do it. Lines with + are new since the milestone before.");
    let (before, after) = (project.stage(index)?, project.stage(index + 1)?);
    let text =
        |bytes: Option<&Vec<u8>>| String::from_utf8_lossy(bytes.map_or(&[], |it| it)).into_owned();
    for name in after
        .keys()
        .filter(|name| before.get(*name) != after.get(*name))
    {
        say!("\n{}", style(name).bold());
        let (old, new) = (text(before.get(name)), text(after.get(name)));
        for (index, hunk) in diffy::create_patch(&old, &new).hunks().iter().enumerate() {
            if index > 0 {
                say!("  ...");
            }
            for line in hunk.lines() {
                match line {
                    diffy::Line::Context(code) => say!("  {}", code.trim_end()),
                    diffy::Line::Delete(code) => {
                        say!("{}", style(format!("- {}", code.trim_end())).red())
                    }
                    diffy::Line::Insert(code) => {
                        say!("{}", style(format!("+ {}", code.trim_end())).green())
                    }
                }
            }
        }
    }
    Ok(())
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
