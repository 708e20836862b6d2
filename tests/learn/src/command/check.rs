//! `check`: one chapter, or all that are started, for a reader or as JSON.

use anyhow::{Result, ensure};

use super::args::Verb;
use super::report::{headline, title};
use super::screen::Screen;
use super::{COULD_NOT, Learn, NOT_YET, complain, json, tell_notes};
use crate::course::id::Id;
use crate::system::files::shown;
use crate::system::process;
use crate::workshop::{Checked, Verdict, Workshop};

fn status(checked: &Checked) -> u8 {
    match checked.verdict {
        Verdict::Passed => 0,
        _ => NOT_YET,
    }
}

impl Learn {
    pub(super) fn check(&self, asked: Option<Id>, as_json: bool) -> Result<u8> {
        if as_json {
            let mut workshop = self.open()?;
            let id = workshop.chapter(asked)?.id;
            return self.check_briefly(&mut workshop, id, true);
        }
        let (screen, status) = self.verdict(asked)?;
        screen.print();
        Ok(status)
    }

    /// Says what is being checked, and gives the verdict's screen and the exit status.
    pub(super) fn verdict(&self, asked: Option<Id>) -> Result<(Screen, u8)> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(asked)?;
        let folder = shown(&workshop.folder(chapter.id));
        say!("{}: checking your copy in {folder}", title(&chapter));
        let checked = workshop.check(&chapter, self.limit)?;
        tell_notes(&mut workshop);
        Ok((
            self.report(&workshop, &chapter, &checked)?,
            status(&checked),
        ))
    }

    pub(super) fn check_all(&self, as_json: bool) -> Result<u8> {
        let mut workshop = self.open()?;
        let mut started = self.course.order.clone();
        started.retain(|&id| workshop.is_started(id));
        ensure!(
            !started.is_empty(),
            "no chapter is started. Begin with: cargo learn start 1"
        );

        let (mut worst, mut unfinished) = (0, Vec::new());
        for &id in &started {
            let status = self.check_briefly(&mut workshop, id, as_json)?;
            unfinished.extend((status != 0).then_some(id));
            worst = worst.max(status);
        }
        if !as_json {
            say!(
                "\nPassed: {} of {}.",
                started.len() - unfinished.len(),
                started.len()
            );
            if let Some(&first) = unfinished.first() {
                say!(
                    "For the first that does not: {}",
                    self.command(Verb::Check, first)
                );
            }
        }
        Ok(worst)
    }

    /// Prints one line, even for a chapter that cannot be checked.
    fn check_briefly(&self, workshop: &mut Workshop, id: Id, as_json: bool) -> Result<u8> {
        let chapter = self.course.chapter(id)?;
        let checked = workshop.check(&chapter, self.limit);
        tell_notes(workshop);
        match &checked {
            Err(_) if process::interrupted() => {}
            Ok(checked) if as_json => say!("{}", self.json(workshop, &chapter, checked)?),
            Ok(checked) => say!(
                "{}: {}",
                title(&chapter),
                headline(&chapter, &checked.verdict)
            ),
            Err(error) if as_json => say!("{}", json::could_not_check(&chapter, error)),
            Err(error) => {
                say!("{}: Could not check", title(&chapter));
                complain(error);
            }
        }
        ensure!(!process::interrupted(), "interrupted");
        Ok(checked.as_ref().map_or(COULD_NOT, status))
    }
}
