//! The comments in source files that mark what a page includes.

use std::ops::Range;

use anyhow::Result;

use super::page::Page;
use crate::{Checkout, Fault};

/// A named run of lines.
pub struct Anchor {
    pub name: String,
    /// The lines between its two comments, counted from 0.
    pub lines: Range<usize>,
}

/// The anchors of one file, and what is wrong with them.
pub fn scan(file: &str, source: &str) -> (Vec<Anchor>, Vec<Fault>) {
    let mut closed: Vec<Anchor> = Vec::new();
    let mut open: Vec<(&str, usize)> = Vec::new();
    let mut faults = Vec::new();
    for (index, text) in source.lines().enumerate() {
        let line = index + 1;
        let mut fault = |message: String| faults.push(Fault::at(file, line, message));
        if let Some(name) = marker(text, "ANCHOR:") {
            if open.iter().any(|it| it.0 == name) || closed.iter().any(|it| it.name == name) {
                fault(format!("anchor `{name}` is opened twice"));
            }
            open.push((name, line));
        } else if let Some(name) = marker(text, "ANCHOR_END:") {
            let Some(position) = open.iter().position(|it| it.0 == name) else {
                fault(format!("anchor `{name}` is closed but not open"));
                continue;
            };
            let lines = open.remove(position).1..index;
            if lines.is_empty() {
                fault(format!("anchor `{name}` is empty"));
            }
            let name = name.into();
            closed.push(Anchor { name, lines });
        }
    }
    for (name, line) in open {
        let message = format!("anchor `{name}` is never closed");
        faults.push(Fault::at(file, line, message));
    }
    (closed, faults)
}

/// The name after `word`, if the line is a comment that begins with it.
fn marker<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let line = line.trim();
    let html = line
        .strip_prefix("<!--")
        .and_then(|rest| rest.strip_suffix("-->"));
    let comment = line
        .strip_prefix("//")
        .or(line.strip_prefix('#'))
        .or(html)?;
    Some(comment.trim_start().strip_prefix(word)?.trim())
}

/// Broken anchors anywhere in the project, and those that no page includes.
pub fn faults(checkout: &Checkout, pages: &[Page]) -> Result<Vec<Fault>> {
    let mut sources = vec!["Cargo.toml".to_string()];
    for folder in ["chapters", "tests", "book/tools", "book/player"] {
        sources.extend(checkout.files_under(folder));
    }
    sources.retain(|file| file.ends_with(".rs") || file.ends_with(".toml"));
    // The workshop strips anchors, so its own tests are full of samples.
    sources.retain(|file| !file.starts_with("tests/learn/"));

    let mut faults = Vec::new();
    for file in &sources {
        let (anchors, broken) = scan(file, &checkout.text(file)?);
        faults.extend(broken);
        for Anchor { name, lines } in anchors {
            let mut includes = pages.iter().flat_map(|page| &page.includes);
            if !includes.any(|it| it.file == *file && it.part.as_ref() == Some(&name)) {
                let message = format!("no page includes anchor `{name}`");
                faults.push(Fault::at(file, lines.start, message));
            }
        }
    }
    Ok(faults)
}
