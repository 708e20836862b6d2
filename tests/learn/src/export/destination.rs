//! Where an export may go.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::receipt;
use crate::course::Id;
use crate::system::paths::shown;
use crate::words;
use crate::workshop::{STATE, Workshop};

/// Fails unless a project can go in `folder`, which has no links or `..` in it.
pub(crate) fn check_folder(workshop: &Workshop, folder: &Path) -> Result<()> {
    let name = shown(folder);
    ensure!(!folder.is_file(), words::source_needs_a_folder(name));
    outside_the_course(workshop, folder)?;
    let mut parents = folder.ancestors();
    let is_in_a_workshop = parents.any(|it| it.join(STATE).join("format").is_file());
    // An earlier export has shown that it is in nobody's way there.
    let is_earlier = receipt::is_export(folder) && !takes_a_chapters_place(workshop, folder);
    ensure!(
        !is_in_a_workshop || is_earlier,
        words::inside_a_workshop(name)
    );
    receipt::ensure_writable(folder, &Default::default())
}

/// The same for a page.
pub(crate) fn check_page(workshop: &Workshop, file: &Path) -> Result<()> {
    outside_the_course(workshop, file)?;
    ensure!(
        !file.starts_with(workshop.root.join(STATE)) && !takes_a_chapters_place(workshop, file),
        words::the_workshop_needs(shown(file))
    );
    crate::export::ensure_replaceable(file)
}

fn outside_the_course(workshop: &Workshop, path: &Path) -> Result<()> {
    match workshop.course.folder_holding(path) {
        Some(folder) => bail!(words::inside_the_course(shown(path), folder)),
        None => Ok(()),
    }
}

/// Whether writing `path` would make something of a chapter's name that is not that chapter.
fn takes_a_chapters_place(workshop: &Workshop, path: &Path) -> bool {
    let inside = path.strip_prefix(&workshop.root).ok();
    let top = inside.and_then(|inside| inside.iter().next()?.to_str());
    let id = top.and_then(|top| Id::parse(top).filter(|id| top.eq_ignore_ascii_case(&id.name())));
    id.is_some_and(|id| {
        let folder = workshop.folder(id);
        !folder.is_dir() || receipt::is_export(&folder)
    })
}
