//! Plain `cargo learn`: progress by chapter and step, and what to do next.

use std::fmt::Display;

use anyhow::{Context, Result};
use console::{StyledObject, measure_text_width, style};

use super::args::Verb;
use super::report::list_steps;
use super::{Learn, note, say, say_apart};
use crate::code::text::padded;
use crate::course::{Chapter, Id};
use crate::system::paths::shown;
use crate::words;
use crate::workshop::{Record, Stop, Workshop};

/// Of the column of titles.
const LEAST_WIDTH: usize = 26;

impl Learn {
    pub(super) fn status(&self) -> Result<()> {
        let first = self.course.order.first();
        let first = *first.with_context(words::no_chapters)?;
        let mut workshop = self.site().exists()?.then(|| self.open()).transpose()?;
        if let Some(deleted) = self.site().deleted().filter(|_| workshop.is_none()) {
            note(&deleted);
        }
        match &workshop {
            Some(_) => say(words::your_workshop_is_in(shown(&self.root))),
            None => say(words::welcome()),
        }
        say("");
        let current = workshop.as_ref().and_then(|it| it.progress.current);
        let mut next = self.command(Verb::Start, first);
        let (mut unfinished, mut is_before_current) = (Vec::new(), current.is_some());
        let chapters = self.course.order.iter().map(|&id| self.course.chapter(id));
        let chapters = chapters.collect::<Result<Vec<_>>>()?;
        let widths = chapters.iter().map(|it| measure_text_width(&label(it)));
        let width = widths.fold(LEAST_WIDTH, usize::max);
        for chapter in chapters {
            let (id, label) = (chapter.id, padded(&label(&chapter), width));
            let line = |state: &dyn Display| say(format!("  {label} {state}"));
            let workshop = match &mut workshop {
                Some(workshop) if workshop.is_started(id) => workshop,
                Some(workshop) if workshop.folder(id).exists() => {
                    line(&self.unstarted_standing(workshop, &chapter)?);
                    continue;
                }
                _ => {
                    line(&style(words::standing_to_do(id, chapter.steps.len())).dim());
                    continue;
                }
            };
            let (record, is_stale) = self.last_check(workshop, &chapter)?;
            line(&standing(&chapter, &record, is_stale));
            if current == Some(id) {
                is_before_current = false;
                say(list_steps(&chapter, record.passed, "      ").join("\n"));
                next = match (record.blamed.first(), self.course.next(id)) {
                    (Some(&earlier), _) if !is_stale => self.command(Verb::Watch, earlier),
                    _ if is_stale || !record.is_pass(&chapter) => self.command(Verb::Watch, id),
                    (_, Some(following)) => self.command(Verb::Start, following),
                    (_, None) => self.command_with(Verb::New, "my-game"),
                };
            } else if is_before_current && !record.is_pass(&chapter) {
                // An old failure says nothing about the files as they are.
                let is_proved = !is_stale && record.blamed.is_empty();
                if is_proved || !workshop.undone_steps(&chapter)?.is_empty() {
                    unfinished.push(id);
                }
            }
        }
        if let Some(games @ [_, ..]) = workshop.map(|it| it.games()).transpose()?.as_deref() {
            say_apart(words::your_own_games(words::series(games)));
        }
        say_apart(words::do_next(next));
        for id in unfinished {
            say(words::unfinished_too(
                words::name_at_the_start(id),
                self.command(Verb::Watch, id),
            ));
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
            return Ok(style(words::standing_came_solved()).dim());
        }
        let fingerprint = workshop.fingerprint(chapter)?;
        let record = workshop.progress.records.get(&chapter.id);
        Ok(
            match record.filter(|record| record.fingerprint == fingerprint) {
                Some(record) if record.is_pass(chapter) => {
                    style(words::standing_changed_and_passes()).green()
                }
                Some(record) => style(words::standing_changed(state(chapter, record))).yellow(),
                None => style(words::standing_not_checked_since()).yellow(),
            },
        )
    }
}

fn label(chapter: &Chapter) -> String {
    let title = chapter.tell(&chapter.title);
    match chapter.id {
        Id::Chapter(number) => format!("{number:02}  {title}"),
        Id::Project(_) => format!("{}  {title}", chapter.name),
    }
}

fn state(chapter: &Chapter, record: &Record) -> String {
    let (id, steps) = (chapter.id, chapter.steps.len());
    match (record.stopped, record.passed) {
        (Some(Stop::DoesNotCompile), _) => words::standing_does_not_compile(),
        (Some(Stop::WrongArt), _) => words::standing_wrong_art(),
        _ if !record.blamed.is_empty() => words::standing_blamed(words::names(&record.blamed)),
        (_, passed) if passed > steps => words::standing_done(),
        (_, passed) if passed == steps => words::standing_all_but_the_whole(id),
        (_, passed) => words::standing_under_way(id, passed, steps),
    }
}

fn standing(chapter: &Chapter, record: &Record, is_stale: bool) -> StyledObject<String> {
    let state = state(chapter, record);
    match is_stale {
        true if record.fingerprint.is_empty() => style(words::standing_not_checked_yet()).yellow(),
        true => style(words::standing_changed_since(state)).yellow(),
        false if record.is_pass(chapter) => style(state).green(),
        false => style(state).yellow(),
    }
}
