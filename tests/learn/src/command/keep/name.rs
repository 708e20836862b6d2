//! A kept test's name, which is that of a function, a crate and three files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use toml_edit::{DocumentMut, Item};

use crate::system::files;
use crate::system::paths::shown;
use crate::words;

const LONGEST: usize = 40;

/// The name that `typed` stands for, or else a made-up one. Nothing in `tests` has it yet.
pub(super) fn choose(typed: Option<&str>, tests: &Path, manifest: &DocumentMut) -> Result<String> {
    let taken = taken(tests, manifest)?;
    let Some(typed) = typed else {
        let mut names = (1..).map(|number| format!("run_{number}"));
        let free = names.find(|name| !taken.contains_key(name));
        return Ok(free.expect("the numbers have no end"));
    };
    let name = checked(typed, ".rs", words::not_a_tests_name(typed, LONGEST))?;
    if let Some(owner) = taken.get(&name) {
        bail!(words::tests_name_is_taken(name, shown(owner)));
    }
    Ok(name)
}

/// The file for a project's run, among `files`. A made-up name has a higher number than any of them.
pub(super) fn of_run(typed: Option<&str>, files: &[String]) -> Result<String> {
    let Some(typed) = typed else {
        let number = |file: &String| {
            let file = file.to_lowercase();
            let digits = file.strip_prefix("run_")?.strip_suffix(".txt")?;
            digits.parse::<u32>().ok()
        };
        let last = files.iter().filter_map(number).max().unwrap_or(0);
        return Ok(format!("run_{}.txt", u64::from(last) + 1));
    };
    Ok(checked(typed, ".txt", words::not_a_runs_name(typed, LONGEST))? + ".txt")
}

/// A run's name for a command to suggest: the one that was `typed`, if that will do.
pub(super) fn to_suggest(typed: Option<&str>) -> String {
    let name = typed.and_then(|typed| checked(typed, ".txt", String::new()).ok());
    name.unwrap_or("level_2".into())
}

/// The name that `typed` stands for, with or without its file's `ending`.
fn checked(typed: &str, ending: &str, complaint: String) -> Result<String> {
    let name = snake_case(typed.strip_suffix(ending).unwrap_or(typed));
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    ensure!(
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(is_allowed)
            && name.len() <= LONGEST,
        complaint
    );
    ensure!(!is_reserved(&name), words::tests_name_is_reserved(name));
    Ok(name)
}

/// `Level 2` and `level-2` are `level_2`. Some disks cannot tell names apart by their case.
fn snake_case(name: &str) -> String {
    let parts = name.split([' ', '-', '_']).filter(|part| !part.is_empty());
    Vec::from_iter(parts).join("_").to_lowercase()
}

/// Whether Rust has a use for the word, or Windows for a file of that name.
fn is_reserved(name: &str) -> bool {
    let stem = name.strip_suffix(|last: char| last.is_ascii_digit());
    ["gen", "aux", "con", "nul", "prn"].contains(&name)
        || matches!(stem, Some("com" | "lpt"))
        || syn::parse_str::<syn::Ident>(name).is_err()
}

/// Each name that is in use, with a file that uses it.
fn taken(tests: &Path, manifest: &DocumentMut) -> Result<BTreeMap<String, PathBuf>> {
    let mut taken = BTreeMap::new();
    let targets = manifest.get("test").and_then(Item::as_array_of_tables);
    for target in targets.into_iter().flatten() {
        let name = target.get("name").and_then(Item::as_str);
        taken.extend(name.map(|name| (snake_case(name), tests.with_file_name("Cargo.toml"))));
    }
    for folder in [tests.join("snapshots"), tests.join("scripts"), tests.into()] {
        for file in files::names(&folder)?
            .iter()
            .filter(|it| !files::is_litter(it))
        {
            // A snapshot's name is its test's, two underscores, and more.
            let stem = file.split('.').next().and_then(|it| it.split("__").next());
            taken.extend(stem.map(|stem| (snake_case(stem), folder.join(file))));
        }
    }
    Ok(taken)
}
