//! `hint` and `solution`: help with the first step that fails.

use anyhow::{Context, Result};
use console::{Term, measure_text_width, style};

use super::args::Verb;
use super::report::{headline, title};
use super::screen::WIDTH;
use super::{Learn, say, say_apart};
use crate::check::{Pointer, RUNS, Ruling};
use crate::code::source::excerpt;
use crate::code::text::{padded, wrap};
use crate::course::{Chapter, Id};
use crate::system::files::Files;
use crate::system::paths::shown;
use crate::words;
use crate::workshop::Workshop;

impl Learn {
    pub(super) fn hint(&self, asked: Option<Id>) -> Result<()> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(asked)?;
        let Some(index) = self.failing_step(&mut workshop, &chapter)? else {
            return Ok(());
        };
        let (id, title) = (chapter.id, title(&chapter));
        if index == chapter.steps.len() {
            say(words::only_the_whole_fails(
                id,
                title,
                self.command(Verb::Check, id),
            ));
            return Ok(());
        }
        let Some(step) = chapter.steps.get(index) else {
            // Once every step passes, there is nothing left to spoil.
            say(words::here_is_every_hint(id, title));
            for (index, step) in chapter.steps.iter().enumerate() {
                say("");
                show_hints(&chapter, index, step.hints.len());
            }
            say_apart(words::to_see_the_solution(self.command(Verb::Solution, id)));
            return Ok(());
        };
        let hints = &mut workshop.progress.record(id).hints;
        let seen = hints.entry(step.name.clone()).or_default();
        *seen = step.hints.len().min(*seen + 1);
        let (seen, count) = (*seen, step.hints.len());
        workshop.progress.save()?;

        show_hints(&chapter, index, seen);
        let next = if seen < count {
            Verb::Hint
        } else {
            Verb::Solution
        };
        say_apart(words::still_stuck(self.command(next, id)));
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
            say(title_of_step(&chapter, index));
            for function in &chapter.steps[index].parts {
                let code = |files: &Files| {
                    let found = function.find(files)?;
                    Some(excerpt(found.source, &found.place).replace('\t', "    "))
                };
                let pointer = Pointer::to(function, &workshop.folder(chapter.id), &yours);
                say_apart(shown(&pointer.path));
                side_by_side(
                    &code(&yours).unwrap_or_else(words::part_is_missing),
                    &code(&reference).with_context(|| words::is_missing(&function.name))?,
                );
            }
            say("");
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
        let verdict = workshop.check(chapter, self.limit)?;
        Ok(match &verdict.ruling {
            Ruling::DoesNotCompile(_) => {
                say(words::by_the_last_check() + "\n");
                Some(record.passed.min(chapter.steps.len() - 1))
            }
            Ruling::EarlierChapters(_, blamed) => {
                say(words::mend_that_first(
                    title(chapter),
                    words::names(blamed),
                    self.command(Verb::Hint, blamed[0]),
                ));
                None
            }
            Ruling::WrongArt(_) => {
                say(headline(chapter, &verdict));
                say(words::to_see_which_file(
                    self.command(Verb::Check, chapter.id),
                ));
                None
            }
            _ => verdict.steps_passed(chapter),
        })
    }
}

pub(super) fn title_of_step(chapter: &Chapter, index: usize) -> String {
    words::about(title(chapter), words::step_title(chapter, index))
}

/// A step's title, and the first `count` of its hints.
fn show_hints(chapter: &Chapter, index: usize, count: usize) {
    say(title_of_step(chapter, index));
    let hints = &chapter.steps[index].hints;
    let headings = [
        words::hint_that_asks,
        words::hint_with_the_idea,
        words::hint_with_the_code,
    ];
    for (hint, heading) in hints.iter().zip(headings).take(count) {
        say_apart(style(heading(hints.len())).bold());
        for line in wrap(&chapter.tell(hint), WIDTH - 2) {
            say(format!("  {line}"));
        }
    }
}

/// A project has the learner's own shape, so this shows what the reference gains at a milestone.
fn milestone_solution(project: &Chapter, index: usize) -> Result<()> {
    if index >= project.steps.len() {
        let folder = shown(&project.reference_folder().join("src"));
        say(words::the_whole_reference(title(project), folder));
        return Ok(());
    }
    say(title_of_step(project, index));
    say(words::one_way_to_do_it());
    let (before, after) = (project.stage(index)?, project.stage(index + 1)?);
    let text =
        |bytes: Option<&Vec<u8>>| String::from_utf8_lossy(bytes.map_or(&[], |it| it)).into_owned();
    // The reference's runs fit only its own levels, and a picture has no lines.
    let is_read = |name: &str| !name.starts_with(RUNS) && str::from_utf8(&after[name]).is_ok();
    for name in after
        .keys()
        .filter(|name| before.get(*name) != after.get(*name) && is_read(name))
    {
        say_apart(style(name).bold());
        let (old, new) = (text(before.get(name)), text(after.get(name)));
        for (index, hunk) in diffy::create_patch(&old, &new).hunks().iter().enumerate() {
            if index > 0 {
                say("  ...");
            }
            for line in hunk.lines() {
                match line {
                    diffy::Line::Context(code) => say(format!("  {}", code.trim_end())),
                    diffy::Line::Delete(code) => say(style(format!("- {}", code.trim_end())).red()),
                    diffy::Line::Insert(code) => {
                        say(style(format!("+ {}", code.trim_end())).green())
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
    let (mine, theirs) = (words::heading_yours(), words::heading_reference());
    let left = width(yours).max(width(&mine));
    let room = Term::stdout()
        .size_checked()
        .map_or(WIDTH, |(_, columns)| columns.into());
    if left + width(reference) + 5 > room {
        for (heading, code) in [(mine, yours), (theirs, reference)] {
            say(format!(
                "\n  {}\n  {}",
                style(heading).bold(),
                code.replace('\n', "\n  ")
            ));
        }
        return;
    }
    say(format!(
        "  {} | {}",
        style(padded(&mine, left)).bold(),
        style(theirs).bold()
    ));
    let (yours, reference): (Vec<_>, Vec<_>) =
        (yours.lines().collect(), reference.lines().collect());
    for row in 0..yours.len().max(reference.len()) {
        let [yours, reference] =
            [&yours, &reference].map(|lines| lines.get(row).copied().unwrap_or(""));
        let gap = " ".repeat(left - measure_text_width(yours));
        say(format!("  {yours}{gap} | {reference}").trim_end());
    }
}
