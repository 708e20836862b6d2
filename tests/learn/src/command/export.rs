//! `export`: a game in a form that can be sent.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::args::{Args, Verb};
use super::hints::title_of_step;
use super::screen::WIDTH;
use super::{Learn, NOT_YET, say, say_apart};
use crate::code::text::{padded, wrap};
use crate::course::Id;
use crate::export::{self, Project, Sources};
use crate::system::files;
use crate::system::paths::{self, shown};
use crate::words;
use crate::workshop::{Game, Workshop};

/// In frames.
const A_MINUTE: u32 = 3600;
const MOST_LEFT_BEHIND: usize = 20;

impl Learn {
    pub(super) fn export(&self, typed: &str, args: &Args) -> Result<u8> {
        ensure!(
            args.page.is_some() || args.source.is_some(),
            words::say_what_to_export()
        );
        let mut workshop = self.open()?;
        let package = self.package(&workshop, Some(typed))?;
        let folder = args.source.as_deref().map(paths::resolve).transpose()?;
        let file = args.page.as_deref().map(paths::resolve).transpose()?;
        if let Some(folder) = &folder {
            export::check_folder(&workshop, folder)?;
        }
        if let Some(file) = &file {
            export::check_page(&workshop, file)?;
        }
        self.refuse_undone_steps(&workshop, &package)?;
        let toolchain = file.as_ref().map(|_| self.toolchain()).transpose()?;
        let Some(game) = self.build_game(&mut workshop, &package, None)? else {
            return Ok(NOT_YET);
        };

        let sources = Sources::of(&workshop, &game)?;
        sources
            .ensure_public()
            .with_context(words::nothing_was_exported)?;

        // Both are made and tried before either is written.
        let mut page = None;
        if let Some(toolchain) = &toolchain {
            let module = self.build_module(&workshop, toolchain, &game)?;
            let title = export::rehearse(&workshop, &package, &module, A_MINUTE)
                .with_context(words::nothing_was_exported)?;
            // The rehearsal cannot tell a long tick from an endless one.
            export::play_headless(&package, game.program()?, &self.root, self.limit)
                .with_context(words::nothing_was_exported)?;
            let title = title.as_deref().unwrap_or(&package);
            page = Some(self.page(&game, title, &module)?);
        }
        let mut project = None;
        if folder.is_some() {
            let gathered = export::gather(sources).with_context(words::nothing_was_exported)?;
            project = self
                .proved(&mut workshop, &game, gathered)
                .with_context(words::nothing_was_exported)?;
            if project.is_none() {
                return Ok(NOT_YET);
            }
        }
        if let Some((folder, project)) = folder.as_ref().zip(project.as_ref()) {
            export::ensure_writable(folder, &project.files)
                .with_context(words::nothing_was_exported)?;
        }

        if let Some((file, page)) = file.zip(page) {
            // The build takes long enough for a file to have come since.
            export::ensure_replaceable(&file)?;
            files::write_durably(&file, page.as_bytes())?;
            let size = page.len().div_ceil(1000);
            say(words::page_is_in(&package, shown(&file), size));
        }
        if let Some((folder, project)) = folder.zip(project) {
            let removed = export::write(&folder, &project.files)?;
            say(words::project_is_in(&package, shown(&folder)) + "\n");
            list(&project, &removed);
            say_apart(words::how_to_play_the_project());
        }
        Ok(0)
    }

    /// The project, or `None` if one of the game's own tests does not compile.
    fn proved(
        &self,
        workshop: &mut Workshop,
        game: &Game,
        mut project: Project,
    ) -> Result<Option<Project>> {
        let Err(cause) = export::prove(workshop, &game.package, &mut project.files, self.limit)
        else {
            return Ok(Some(project));
        };
        let arguments = [&game.arguments[..], &["--tests".to_string()]].concat();
        let errors = workshop.build(&game.package, &arguments)?.errors;
        if errors.is_empty() {
            return Err(cause);
        }
        eprintln!("{}", self.compile_errors(&game.package, &errors));
        Ok(None)
    }

    /// A chapter is sent as the learner's own work, so the book's code does not stand in there.
    fn refuse_undone_steps(&self, workshop: &Workshop, package: &str) -> Result<()> {
        let Some(id) = Id::parse(package) else {
            return Ok(());
        };
        let (mut lines, mut first) = (String::new(), None);
        for id in workshop.runs_on(package).into_iter().chain([id]) {
            let chapter = self.course.chapter(id)?;
            for step in workshop.undone_steps(&chapter)? {
                lines += &format!("  {}\n", title_of_step(&chapter, step));
                first.get_or_insert(id);
            }
        }
        let Some(first) = first else {
            return Ok(());
        };
        let copy = self.command_with(Verb::New, &format!("my-copy --from {}", id.typed()));
        bail!(words::cannot_be_played_yet(
            id,
            lines,
            self.command(Verb::Watch, first),
            copy
        ))
    }
}

/// Names every file that the learner could have written, a folder to a line.
fn list(project: &Project, removed: &[String]) {
    let line = |label: &str, text: String| {
        for (index, line) in wrap(&text, WIDTH - 28).iter().enumerate() {
            let label = padded(if index == 0 { label } else { "" }, 25);
            say(format!("  {label} {line}"));
        }
    };
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for path in project.files.keys() {
        if !project.given.iter().any(|part| path.starts_with(part)) {
            let (folder, name) = path.rsplit_once('/').unwrap_or((".", path));
            folders.entry(folder).or_default().push(name);
        }
    }
    for (folder, names) in folders {
        line(&format!("{folder}/"), names.join(" "));
    }
    for part in &project.given {
        let inside = project.files.keys().filter(|path| path.starts_with(part));
        line(part, words::as_fledgling_gave_them(inside.count()));
    }
    if !project.left_behind.is_empty() {
        say_apart(words::left_behind());
        let names = Vec::from_iter(project.left_behind.iter().map(|path| shown(path)));
        names
            .iter()
            .take(MOST_LEFT_BEHIND)
            .for_each(|name| say(format!("  {name}")));
        if names.len() > MOST_LEFT_BEHIND {
            say(format!(
                "  {}",
                words::more_files(names.len() - MOST_LEFT_BEHIND)
            ));
        }
    }
    if !removed.is_empty() {
        say_apart(words::removed_from_the_last_export());
        removed.iter().for_each(|name| say(format!("  {name}")));
    }
}
