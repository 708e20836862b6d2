//! Plain `cargo learn`: progress by chapter and step, and what to do next.

use anyhow::{Context, Result};
use console::style;

use super::Learn;
use super::report::list_steps;
use crate::course::Chapter;
use crate::workshop::Workshop;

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
            Some(_) => say!("Your workshop is in {}\n", self.root.display()),
            None => say!("You write each chapter's key functions, in a workshop of your own.\n"),
        }
        let current = workshop
            .as_ref()
            .and_then(|workshop| workshop.progress.current);
        let mut next = self.command("start", first);
        for &number in &self.course.numbers {
            let chapter = self.course.chapter(number)?;
            let (passed, state) = match &mut workshop {
                Some(workshop) if workshop.is_started(number) => {
                    self.standing(workshop, &chapter)?
                }
                Some(workshop) if workshop.folder(number).exists() => {
                    (0, style("came solved").dim().to_string())
                }
                _ => (
                    0,
                    style(format!("{} steps", chapter.steps.len()))
                        .dim()
                        .to_string(),
                ),
            };
            say!("  {number:02}  {:<22} {state}", chapter.title);
            if current == Some(number) {
                list_steps(&chapter, passed, "      ");
                next = match self.next_chapter(number) {
                    _ if passed <= chapter.steps.len() => self.command("watch", number),
                    Some(following) => self.command("start", following),
                    None => self.command("run", number),
                };
            }
        }
        say!("\nNext: {next}   (every command: cargo learn --help)");
        Ok(())
    }

    /// How many steps passed at the last check, and the same in words.
    fn standing(&self, workshop: &mut Workshop, chapter: &Chapter) -> Result<(usize, String)> {
        // Only a rebuilt progress file has no record of a started chapter.
        if !workshop.progress.records.contains_key(&chapter.number) {
            workshop.run_checks(chapter, self.limit)?;
        }
        let record = workshop.progress.record(chapter.number).clone();
        let steps = chapter.steps.len();
        let mut state = match record.passed {
            passed if passed > steps => style("done").green().to_string(),
            passed if passed == steps => style("every step, but not the whole chapter")
                .yellow()
                .to_string(),
            passed => style(format!("{passed} of {steps} steps"))
                .yellow()
                .to_string(),
        };
        if !record.fingerprint.is_empty() && record.fingerprint != workshop.fingerprint(chapter)? {
            state += " (changed since that check)";
        }
        Ok((record.passed, state))
    }
}
