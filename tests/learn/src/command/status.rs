//! Plain `cargo learn`: progress by chapter and step, and what to do next.

use std::fmt::Display;

use anyhow::{Context, Result};
use console::{StyledObject, style};

use super::args::Verb;
use super::report::{list_steps, listed};
use super::{Learn, note};
use crate::course::Chapter;
use crate::course::id::Id;
use crate::system::files::shown;
use crate::workshop::{Record, Workshop};

impl Learn {
    pub(super) fn status(&self) -> Result<()> {
        let first = self.course.order.first();
        let first = *first.context("the checkout has no chapters")?;
        let mut workshop = self.site().exists()?.then(|| self.open()).transpose()?;
        if let Some(deleted) = self.site().deleted().filter(|_| workshop.is_none()) {
            note(&deleted);
        }
        match &workshop {
            Some(_) => say!("Your workshop is in {}\n", shown(&self.root)),
            None => say!("You write each chapter's key functions, in a workshop of your own.\n"),
        }
        let current = workshop.as_ref().and_then(|it| it.progress.current);
        let mut next = self.command(Verb::Start, first);
        let (mut unfinished, mut is_before_current) = (Vec::new(), current.is_some());
        for &id in &self.course.order {
            let chapter = self.course.chapter(id)?;
            let label = match id {
                Id::Chapter(number) => format!("{number:02}  {}", chapter.title),
                Id::Project(_) => format!("{}  {}", chapter.name, chapter.title),
            };
            let line = |state: &dyn Display| say!("  {label:<26} {state}");
            let workshop = match &mut workshop {
                Some(workshop) if workshop.is_started(id) => workshop,
                Some(workshop) if workshop.folder(id).exists() => {
                    line(&self.unstarted_standing(workshop, &chapter)?);
                    continue;
                }
                _ => {
                    line(&style(format!("{} {}s", chapter.steps.len(), id.step_word())).dim());
                    continue;
                }
            };
            let (record, is_stale) = self.last_check(workshop, &chapter)?;
            line(&standing(&chapter, &record, is_stale));
            if current == Some(id) {
                is_before_current = false;
                say!(
                    "{}",
                    list_steps(&chapter, record.passed, "      ").join("\n")
                );
                next = match (record.blamed.first(), self.course.next(id)) {
                    (Some(&earlier), _) if !is_stale => self.command(Verb::Watch, earlier),
                    _ if is_stale || !record.is_pass(&chapter) => self.command(Verb::Watch, id),
                    (_, Some(following)) => self.command(Verb::Start, following),
                    (_, None) => self.command_with(Verb::New, "my-game"),
                };
            } else if is_before_current && !record.is_pass(&chapter) {
                // An old failure says nothing about the files as they are.
                let is_proved = !is_stale && record.blamed.is_empty();
                if is_proved || workshop.has_undone_steps(&chapter)? {
                    unfinished.push(id);
                }
            }
        }
        if let Some(games @ [_, ..]) = workshop.map(|it| it.games()).transpose()?.as_deref() {
            say!("\nYour own games: {}", games.join(", "));
        }
        say!("\nNext: {next}   (every command: cargo learn --help)");
        for id in unfinished {
            say!(
                "{} is unfinished too: {}",
                id.capitalised(),
                self.command(Verb::Watch, id)
            );
        }
        Ok(())
    }

    /// The chapter's record, and whether anything that it rests on has changed since.
    fn last_check(&self, workshop: &mut Workshop, chapter: &Chapter) -> Result<(Record, bool)> {
        // Only a rebuilt progress file has no record of a started chapter.
        if !workshop.progress.records.contains_key(&chapter.id) {
            workshop.run_checks(chapter, self.limit)?;
        }
        let record = workshop.progress.record(chapter.id).clone();
        let is_stale = match record.fingerprint.as_str() {
            "" => workshop.is_edited(chapter.id)?,
            old => old != workshop.fingerprint(chapter)?,
        };
        Ok((record, is_stale))
    }

    fn unstarted_standing(
        &self,
        workshop: &Workshop,
        chapter: &Chapter,
    ) -> Result<StyledObject<String>> {
        if !workshop.is_edited(chapter.id)? {
            return Ok(style("came solved".to_string()).dim());
        }
        let fingerprint = workshop.fingerprint(chapter)?;
        let record = workshop.progress.records.get(&chapter.id);
        Ok(
            match record.filter(|record| record.fingerprint == fingerprint) {
                Some(record) if record.is_pass(chapter) => {
                    style("changed, and passes".to_string()).green()
                }
                Some(record) => style(format!("changed ({})", state(chapter, record))).yellow(),
                None => style("changed, and not checked since".to_string()).yellow(),
            },
        )
    }
}

fn state(chapter: &Chapter, record: &Record) -> String {
    let (steps, step, kind) = (
        chapter.steps.len(),
        chapter.id.step_word(),
        chapter.id.kind(),
    );
    match (&record.stopped, record.passed) {
        (Some(reason), _) => reason.clone(),
        _ if !record.blamed.is_empty() => {
            format!("failing because of your {}", listed(&record.blamed))
        }
        (_, passed) if passed > steps => "done".to_string(),
        (_, passed) if passed == steps => format!("every {step}, but not the whole {kind}"),
        (_, passed) => format!("{passed} of {steps} {step}s"),
    }
}

fn standing(chapter: &Chapter, record: &Record, is_stale: bool) -> StyledObject<String> {
    let state = state(chapter, record);
    match is_stale {
        true if record.fingerprint.is_empty() => {
            style("changed, and not checked yet".to_string()).yellow()
        }
        true => style(format!("changed since its last check ({state})")).yellow(),
        false if record.is_pass(chapter) => style(state).green(),
        false => style(state).yellow(),
    }
}
