//! `check`: one chapter, or all that are started, for a reader or as JSON.

use anyhow::{Result, ensure};

use super::args::Verb;
use super::report::{headline, title};
use super::screen::Screen;
use super::{COULD_NOT, Learn, NOT_YET, complain, json, say, say_apart, tell_notes};
use crate::check::Verdict;
use crate::course::Id;
use crate::system::paths::shown;
use crate::system::process;
use crate::words;
use crate::workshop::Workshop;

fn status(verdict: &Verdict) -> u8 {
    if verdict.is_pass() { 0 } else { NOT_YET }
}

impl Learn {
    pub(super) fn check(&self, asked: Option<Id>, as_json: bool) -> Result<u8> {
        let mut workshop = self.open()?;
        if as_json {
            let id = workshop.chapter(asked)?.id;
            return self.check_briefly(&mut workshop, id, true);
        }
        let (screen, status) = self.verdict(&mut workshop, asked)?;
        screen.print();
        Ok(status)
    }

    /// Says what is being checked, and gives the verdict's screen and the exit status.
    pub(super) fn verdict(
        &self,
        workshop: &mut Workshop,
        asked: Option<Id>,
    ) -> Result<(Screen, u8)> {
        let chapter = workshop.chapter(asked)?;
        let folder = shown(&workshop.folder(chapter.id));
        say(words::checking(title(&chapter), folder));
        let verdict = workshop.check(&chapter, self.limit)?;
        tell_notes(workshop);
        Ok((self.report(&chapter, &verdict), status(&verdict)))
    }

    pub(super) fn check_all(&self, as_json: bool) -> Result<u8> {
        let mut workshop = self.open()?;
        let mut started = self.course.order.clone();
        started.retain(|&id| workshop.is_started(id));
        ensure!(!started.is_empty(), workshop.nothing_is_started());

        let (mut worst, mut unfinished) = (0, Vec::new());
        for &id in &started {
            let status = self.check_briefly(&mut workshop, id, as_json)?;
            unfinished.extend((status != 0).then_some(id));
            worst = worst.max(status);
        }
        if !as_json {
            let passed = started.len() - unfinished.len();
            say_apart(words::passed_so_many(passed, started.len()));
            if let Some(&first) = unfinished.first() {
                say(words::first_that_fails(self.command(Verb::Check, first)));
            }
        }
        Ok(worst)
    }

    /// Prints one line, even for a chapter that cannot be checked.
    fn check_briefly(&self, workshop: &mut Workshop, id: Id, as_json: bool) -> Result<u8> {
        let chapter = self.course.chapter(id)?;
        let verdict = workshop.check(&chapter, self.limit);
        tell_notes(workshop);
        match &verdict {
            Err(_) if process::interrupted() => {}
            Ok(verdict) if as_json => say(self.json(&chapter, verdict)),
            Ok(verdict) => say(words::title_and_verdict(
                title(&chapter),
                headline(&chapter, verdict),
            )),
            Err(error) if as_json => say(json::could_not_check(&chapter, error)),
            Err(error) => {
                say(words::title_and_verdict(
                    title(&chapter),
                    words::could_not_check(),
                ));
                complain(error);
            }
        }
        process::stop_if_interrupted()?;
        Ok(verdict.as_ref().map_or(COULD_NOT, status))
    }
}
