//! The lists of chapters that cargo needs, written from the folders in `chapters/`.
//!
//! A pattern cannot stand for them: cargo's patterns fail in a folder with `[` in its path.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use fledgling_learn::Id;

use crate::{Checkout, Fault};

/// Each list's file, and the line that it holds for a chapter or a project.
const LISTS: [(&str, &str); 4] = [
    ("Cargo.toml", r#"    "chapters/NAME","#),
    (
        "Cargo.toml",
        concat!(
            r#"NAME = { path = "chapters/NAME", version = ""#,
            env!("CARGO_PKG_VERSION"),
            r#"" }"#
        ),
    ),
    ("book/player/Cargo.toml", "NAME.workspace = true"),
    ("book/tools/Cargo.toml", "NAME.workspace = true"),
];

/// Brings every list up to date, and prints the name of each file that it changes.
pub fn write_manifests(checkout: &Checkout) -> Result<()> {
    let (names, mut written) = (names(checkout)?, BTreeSet::new());
    for (file, pattern) in LISTS {
        if let Some(text) = corrected(checkout, file, pattern, &names)? {
            checkout.write(file, text.as_bytes())?;
            written.insert(file);
        }
    }
    written.iter().for_each(|file| println!("{file}: written"));
    Ok(())
}

/// The manifests whose lists differ from the folders.
pub fn manifest_faults(checkout: &Checkout) -> Result<Vec<Fault>> {
    let names = names(checkout)?;
    let mut faults = Vec::new();
    for (file, pattern) in LISTS {
        if corrected(checkout, file, pattern, &names)?.is_some() {
            let message = "its list of chapters is out of date: \
                           run `cargo run -p fledgling-book -- --manifests`";
            faults.push(Fault::in_file(file, message));
        }
    }
    faults.dedup();
    Ok(faults)
}

/// The chapters and the projects that have a crate, in order.
fn names(checkout: &Checkout) -> Result<Vec<String>> {
    let files = checkout.files_under("chapters")?;
    let folders = files
        .iter()
        .filter_map(|file| file.strip_prefix("chapters/")?.strip_suffix("/Cargo.toml"));
    let names = folders.filter(|folder| is_name(folder));
    Ok(names.map(String::from).collect())
}

fn is_name(word: &str) -> bool {
    Id::parse(word).is_some_and(|id| id.name() == word)
}

/// The file's text with a fresh list in place of the old one, unless they are the same.
fn corrected(
    checkout: &Checkout,
    file: &str,
    pattern: &str,
    names: &[String],
) -> Result<Option<String>> {
    let old = checkout.text(file)?;
    let mut lines = Vec::from_iter(old.lines().map(String::from));
    let start = lines.iter().position(|line| is_entry(line, pattern));
    let start = start.with_context(|| format!("{file} has no line like `{}`", pattern.trim()))?;
    lines.retain(|line| !is_entry(line, pattern));
    let entries = names.iter().map(|name| {
        // An entry that was made optional stays so.
        let optional = format!("{name} = {{ workspace = true, optional = true }}");
        match old.lines().any(|line| line == optional) {
            true => optional,
            false => pattern.replace("NAME", name),
        }
    });
    lines.splice(start..start, entries);
    let new = lines.join("\n") + "\n";
    Ok((new != old).then_some(new))
}

/// Whether a line begins as the pattern does, with the name of a chapter or a project.
fn is_entry(line: &str, pattern: &str) -> bool {
    let lead = pattern.split("NAME").next().unwrap_or_default();
    let rest = line.trim_start().strip_prefix(lead.trim_start());
    let word = rest.and_then(|rest| rest.split(['"', ' ', '.', '=']).next());
    word.is_some_and(is_name)
}
