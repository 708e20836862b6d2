//! `export`: a game in a form that can be sent.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::args::{Args, Verb};
use super::report::{step_title, title};
use super::screen::WIDTH;
use super::{Learn, NOT_YET};
use crate::course::id::Id;
use crate::course::starter::wrap;
use crate::export::{self, Project, Sources};
use crate::system::files::{self, shown};
use crate::workshop::{Game, Workshop};

const NOTHING: &str = "nothing was exported";
/// In frames.
const A_MINUTE: u32 = 3600;
const MOST_LEFT_BEHIND: usize = 20;

impl Learn {
    pub(super) fn export(&self, typed: &str, args: &Args) -> Result<u8> {
        ensure!(
            args.page.is_some() || args.source.is_some(),
            "say what to export: --web FILE or --source DIR"
        );
        let mut workshop = self.open()?;
        let package = self.package(&workshop, Some(typed))?;
        let folder = args.source.as_deref().map(files::resolve).transpose()?;
        let file = args.page.as_deref().map(files::resolve).transpose()?;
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
        sources.ensure_public().context(NOTHING)?;

        // Both are made and tried before either is written.
        let mut page = None;
        if let Some(toolchain) = &toolchain {
            let module = self.build_module(&workshop, toolchain, &game)?;
            let title =
                export::rehearse(&workshop, &package, &module, A_MINUTE).context(NOTHING)?;
            // The rehearsal cannot tell a long tick from an endless one.
            export::play_headless(&package, game.program()?, &self.root, self.limit)
                .context(NOTHING)?;
            let title = title.as_deref().unwrap_or(&package);
            page = Some(export::assemble(&self.course.root, title, &module)?);
        }
        let mut project = None;
        if let Some(folder) = &folder {
            project = self
                .make_project(&mut workshop, &game, folder)
                .context(NOTHING)?;
            if project.is_none() {
                return Ok(NOT_YET);
            }
        }

        if let Some((file, page)) = file.zip(page) {
            // The build takes long enough for a file to have come since.
            crate::export::ensure_replaceable(&file)?;
            files::write_durably(&file, page.as_bytes())?;
            let size = page.len().div_ceil(1000);
            say!("{package} is in {} ({size} KB).", shown(&file));
            say!("That one file is the whole game: open it, send it, or put it on any web host.");
        }
        if let Some((folder, project)) = folder.zip(project) {
            let removed = export::write(&folder, &project.files)?;
            say!(
                "{package} is in {}, with all that it needs:\n",
                shown(&folder)
            );
            list(&project, &removed);
            say!("\nThere, `cargo run --release` plays it and `cargo test` tests it.");
        }
        Ok(0)
    }

    /// The project, or `None` if one of the game's own tests does not compile.
    fn make_project(
        &self,
        workshop: &mut Workshop,
        game: &Game,
        folder: &Path,
    ) -> Result<Option<Project>> {
        let mut project = export::gather(workshop, game)?;
        export::ensure_writable(folder, &project.files)?;
        let Err(cause) = export::prove(workshop, &game.package, &mut project.files, self.limit)
        else {
            export::ensure_writable(folder, &project.files)?;
            return Ok(Some(project));
        };
        let words = [&game.words[..], &["--tests".to_string()]].concat();
        let errors = workshop.build(&game.package, &words)?.errors;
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
                lines += &format!("  {}: {}\n", title(&chapter), step_title(&chapter, step));
                first.get_or_insert(id);
            }
        }
        let Some(first) = first else {
            return Ok(());
        };
        bail!(
            "your {id} cannot be played yet, so nothing was exported. These are still to write:\n{lines}\
             To write them: {}\n\
             Or, for a copy in which the book's code stands in: {}",
            self.command(Verb::Watch, first),
            self.command_with(Verb::New, &format!("my-copy --from {}", id.typed()))
        )
    }
}

/// Names every file that the learner could have written, a folder to a line.
fn list(project: &Project, removed: &[String]) {
    let line = |label: &str, text: String| {
        for (index, line) in wrap(&text, WIDTH - 28).iter().enumerate() {
            say!("  {:<25} {line}", if index == 0 { label } else { "" });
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
        let paths = project.files.keys().filter(|path| path.starts_with(part));
        line(
            part,
            format!("{} files, as Fledgling gave them", paths.count()),
        );
    }
    if !project.left_behind.is_empty() {
        say!("\nLeft behind, as private or no part of the game:");
        let names = Vec::from_iter(project.left_behind.iter().map(|path| shown(path)));
        names
            .iter()
            .take(MOST_LEFT_BEHIND)
            .for_each(|name| say!("  {name}"));
        if names.len() > MOST_LEFT_BEHIND {
            say!("  and {} more", names.len() - MOST_LEFT_BEHIND);
        }
    }
    if !removed.is_empty() {
        say!(
            "\nRemoved from the last export:\n  {}",
            removed.join("\n  ")
        );
    }
}
