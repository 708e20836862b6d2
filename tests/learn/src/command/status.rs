//! Plain `cargo learn`: progress by chapter and step, and what to do next.

use std::fmt::Display;

use anyhow::{Context, Result};
use console::{StyledObject, style};

use super::Learn;
use super::report::list_steps;
use crate::course::Chapter;
use crate::files::shown;
use crate::workshop::{Record, Workshop};

impl Learn {
    pub(super) fn status(&self) -> Result<()> {
        let first = *self
            .course
            .numbers
            .first()
            .context("the checkout has no chapters")?;
        let mut workshop = Workshop::exists(&self.root)?
            .then(|| self.open())
            .transpose()?;
        match &workshop {
            Some(_) => say!("Your workshop is in {}\n", shown(&self.root)),
            None => say!("You write each chapter's key functions, in a workshop of your own.\n"),
        }
        let current = workshop
            .as_ref()
            .and_then(|workshop| workshop.progress.current);
        let mut next = self.command("start", first);
        let mut unfinished = Vec::new();
        for &number in &self.course.numbers {
            let chapter = self.course.chapter(number)?;
            let line = |state: &dyn Display| say!("  {number:02}  {:<22} {state}", chapter.title);
            let workshop = match &mut workshop {
                Some(workshop) if workshop.is_started(number) => workshop,
                Some(workshop) if workshop.folder(number).exists() => {
                    line(&style("came solved").dim());
                    continue;
                }
                _ => {
                    line(&style(format!("{} steps", chapter.steps.len())).dim());
                    continue;
                }
            };
            let (record, is_stale) = self.last_check(workshop, &chapter)?;
            line(&standing(&chapter, &record, is_stale));
            if current == Some(number) {
                list_steps(&chapter, record.passed, "      ");
                next = match (record.blamed, self.next_chapter(number)) {
                    (Some(earlier), _) if !is_stale => self.command("watch", earlier),
                    _ if is_stale || !record.is_pass(&chapter) => self.command("watch", number),
                    (_, Some(following)) => self.command("start", following),
                    (_, None) => self.command("run", number),
                };
            } else if Some(number) < current && !record.is_pass(&chapter) {
                unfinished.push(number);
            }
        }
        say!("\nNext: {next}   (every command: cargo learn --help)");
        for number in unfinished {
            say!(
                "Chapter {number:02} is unfinished too: {}",
                self.command("watch", number)
            );
        }
        Ok(())
    }

    /// The chapter's record, and whether anything that it rests on has changed since.
    fn last_check(&self, workshop: &mut Workshop, chapter: &Chapter) -> Result<(Record, bool)> {
        // Only a rebuilt progress file has no record of a started chapter.
        if !workshop.progress.records.contains_key(&chapter.number) {
            workshop.run_checks(chapter, self.limit)?;
        }
        let record = workshop.progress.record(chapter.number).clone();
        let is_stale = !record.fingerprint.is_empty()
            && record.fingerprint != workshop.fingerprint(chapter)?;
        Ok((record, is_stale))
    }
}

fn standing(chapter: &Chapter, record: &Record, is_stale: bool) -> StyledObject<String> {
    let steps = chapter.steps.len();
    let state = match (record.blamed, record.passed) {
        (Some(earlier), _) => format!("failing because of your chapter {earlier:02}"),
        (_, passed) if passed > steps => "done".to_string(),
        (_, passed) if passed == steps => "every step, but not the whole chapter".to_string(),
        (_, passed) => format!("{passed} of {steps} steps"),
    };
    match is_stale {
        true => style(format!("changed since its last check ({state})")).yellow(),
        false if record.is_pass(chapter) => style(state).green(),
        false => style(state).yellow(),
    }
}
