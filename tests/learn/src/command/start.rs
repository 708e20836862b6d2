//! `start`, `reset` and `new`: the commands that hand out code.

use anyhow::{Result, bail};

use super::args::Verb;
use super::play::standing_in;
use super::report::{place, title};
use super::{Learn, note, say, say_apart, tell_notes};
use crate::check::Pointer;
use crate::course::Id;
use crate::system::paths::shown;
use crate::words;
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
        let (title, shown) = (title(&chapter), shown(&folder));
        say(match (was_started, was_here) {
            (true, true) => words::copy_is_as_you_left_it(title, shown),
            (true, false) => words::copy_is_new(title, shown),
            (false, _) => words::copy_is_ready(title, shown),
        });
        say("");
        for (index, step) in chapter.steps.iter().enumerate() {
            say(format!("  {}. {}", index + 1, chapter.tell(&step.title)));
            for part in &step.parts {
                let mut line = place(&Pointer::to(part, &folder, &yours));
                if !part.is_untouched(&yours) {
                    line = words::with_your_edits(line);
                }
                say(format!("     {line}"));
            }
        }
        let is_used = |later: &Id| workshop.runs_on(&later.name()).contains(&id);
        if !was_started && self.course.order.iter().any(is_used) {
            say_apart(words::later_chapters_need_it());
        }
        let [run, check, watch] =
            [Verb::Run, Verb::Check, Verb::Watch].map(|it| self.command(it, id));
        say_apart(words::after_starting(
            self.course.page(&chapter.name),
            run,
            check,
            watch,
        ));
        Ok(())
    }

    pub(super) fn reset(&self, id: Id) -> Result<()> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(Some(id))?;
        workshop.reset(&chapter, |backup| say(words::backed_up_in(shown(backup))))?;
        say(words::back_to_its_starter(title(&chapter)));
        Ok(())
    }

    pub(super) fn new_game(&self, name: &str, from: Option<&str>) -> Result<()> {
        check_name(&self.course, name)?;
        if let Some(game) = from.filter(|from| self.is_game(from)) {
            bail!(words::cannot_copy_your_own_game(game));
        }
        let from = from.map(|from| self.course.id(from)).transpose()?;
        let mut workshop = match self.site().exists()? {
            true => self.open()?,
            false => self.site().create()?,
        };
        let is_yours = from.is_some_and(|id| workshop.folder(id).is_dir());
        let undone = workshop.new_game(name, from)?;
        self.forget_last_run(name)?;
        tell_notes(&mut workshop);

        let (folder, source) = (
            shown(&self.root.join(name)),
            self.root.join(name).join("src"),
        );
        say(match from {
            Some(id) if is_yours => words::game_from_yours(name, id, &folder),
            Some(id) => words::game_from_the_books(name, id, &folder),
            None => words::game_from_the_template(name, &folder),
        });
        if let Some(id) = from.filter(|_| !undone.is_empty()) {
            note(&standing_in(name, id, &undone));
        }
        let [run, watch] = [Verb::Run, Verb::Watch].map(|it| self.command_with(it, name));
        let export = self.command_with(Verb::Export, &format!("{name} --web {name}.html"));
        say(words::after_a_new_game(
            shown(&source),
            run,
            watch,
            folder,
            export,
        ));
        Ok(())
    }
}
