//! What is in a folder.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use super::DRAFT;
use crate::words;

/// The names in a folder, sorted. A missing folder has none.
pub(crate) fn names(folder: &Path) -> Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| words::cannot_read(folder.display()))?,
    };
    let mut names = Vec::new();
    for entry in entries {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

/// Whether a folder is missing, or has nothing but what `git init`, a build or macOS leaves there.
pub(crate) fn is_empty(folder: &Path) -> Result<bool> {
    let is_build = |name: &str| name == "target" && folder.join("target/CACHEDIR.TAG").is_file();
    let is_nothing = |name: &String| name == ".git" || name == ".DS_Store" || is_build(name);
    Ok(names(folder)?.iter().all(is_nothing))
}

/// Whether an editor, git, insta or the system left this file about.
pub(crate) fn is_litter(path: &str) -> bool {
    const ENDINGS: [&str; 13] = [
        "~",
        ".bak",
        ".bk",
        ".orig",
        ".rej",
        ".swo",
        ".swp",
        ".tmp",
        ".snap.new",
        ".pending-snap",
        ".ds_store",
        "thumbs.db",
        DRAFT,
    ];
    let name = path
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or(path)
        .to_lowercase();
    name.starts_with('#') || name.starts_with(".#") || ENDINGS.iter().any(|it| name.ends_with(it))
}

/// Every file under `folder`, less hidden ones, editors' drafts, and a build folder at its top.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let is_hidden = |name: &str| name.starts_with(['.', '#']) || name.ends_with('~');
    list_without(folder, &is_hidden)
}

/// The same with the hidden files, but for a repository's.
pub(crate) fn list_all(folder: &Path) -> Result<Vec<String>> {
    list_without(folder, &|name| name == ".git")
}

fn list_without(folder: &Path, skip: &dyn Fn(&str) -> bool) -> Result<Vec<String>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !skip(&name) && (entry.depth() > 1 || name != "target")
    };
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
    let mut found = Vec::new();
    for entry in walk.sort_by_file_name().into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => {
                let name = entry.path().strip_prefix(folder)?.to_string_lossy();
                found.push(name.replace(std::path::MAIN_SEPARATOR, "/"));
            }
            Err(error) if leads_nowhere_new(&error) => {}
            Err(error) => return Err(error).with_context(|| words::cannot_read(folder.display())),
        }
    }
    Ok(found)
}

/// Whether a walk has only met something missing, or a link back to a folder that it is in.
pub(crate) fn leads_nowhere_new(error: &walkdir::Error) -> bool {
    error
        .io_error()
        .is_none_or(|it| it.kind() == ErrorKind::NotFound)
}
