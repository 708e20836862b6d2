//! `start`, `reset` and `new`: the commands that hand out code.

use anyhow::{Result, bail};

use super::args::Verb;
use super::play::standing_in;
use super::pointers::Pointer;
use super::report::title;
use super::{Learn, note, tell_notes};
use crate::course::id::Id;
use crate::system::files::shown;
use crate::workshop::check_name;

impl Learn {
    pub(super) fn start(&self, id: Id) -> Result<()> {
        let chapter = self.course.chapter(id)?;
        let was_here = self.root.join(&chapter.name).exists();
        let mut workshop = self.site().create()?;
        let was_started = workshop.is_started(id);
        workshop.start(&chapter)?;
        tell_notes(&mut workshop);

        let (folder, yours) = (workshop.folder(id), workshop.files(id)?);
        let state = match (was_started, was_here) {
            (true, true) => "is as you left it",
            (true, false) => "is new",
            (false, _) => "is ready",
        };
        say!(
            "{}: your copy {state} in {}\n",
            title(&chapter),
            shown(&folder)
        );
        for (index, step) in chapter.steps.iter().enumerate() {
            say!("  {}. {}", index + 1, step.title);
            for function in &step.parts {
                let is_edited = !function.is_untouched(&yours);
                let kept = if is_edited { ", with your edits" } else { "" };
                say!("     {}{kept}", Pointer::to(function, &folder, &yours));
            }
        }
        let is_used = |later: &Id| workshop.runs_on(&later.name()).contains(&id);
        if !was_started && self.course.order.iter().any(is_used) {
            say!("\nYour later chapters run on this one, so they need its steps done too.");
        }
        say!("\nRead:   {}", self.page(&chapter));
        say!("Play:   {}", self.command(Verb::Run, id));
        say!(
            "Check:  {}, or on each save: {}",
            self.command(Verb::Check, id),
            self.command(Verb::Watch, id)
        );
        Ok(())
    }

    pub(super) fn reset(&self, id: Id) -> Result<()> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(Some(id))?;
        workshop.reset(&chapter, |backup| {
            say!("Your work is backed up in {}", shown(backup))
        })?;
        say!("{} is back to its starter.", title(&chapter));
        Ok(())
    }

    pub(super) fn new_game(&self, name: &str, from: Option<&str>) -> Result<()> {
        check_name(&self.course, name)?;
        if let Some(game) = from.filter(|from| self.is_game(from)) {
            bail!("`{game}` is your own game, and --from copies only a chapter or a project");
        }
        let from = from.map(|from| self.course.id(from)).transpose()?;
        let mut workshop = match self.site().exists()? {
            true => self.open()?,
            false => self.site().create()?,
        };
        let is_yours = from.is_some_and(|id| workshop.folder(id).is_dir());
        let undone = workshop.new_game(name, from)?;
        tell_notes(&mut workshop);

        let folder = self.root.join(name);
        match from {
            Some(id) if is_yours => say!("{name}, a copy of your {id}, is in {}", shown(&folder)),
            Some(id) => say!(
                "{name}, a copy of the book's {id}, is in {}",
                shown(&folder)
            ),
            None => say!("{name} is in {}", shown(&folder)),
        }
        if let Some(id) = from.filter(|_| !undone.is_empty()) {
            note(&standing_in(name, id, &undone));
        }
        say!("It is yours: no update or reset touches it, and no check holds it to any rule.\n");
        say!("Edit:   {}", shown(&folder.join("src")));
        say!("Play:   {}", self.command_with(Verb::Run, name));
        say!("Test:   cargo test, in {}", shown(&folder));
        say!(
            "Send:   {}",
            self.command_with(Verb::Export, &format!("{name} --web {name}.html"))
        );
        Ok(())
    }
}
