//! mdBook's `{{#include file:part}}`.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use fledgling_editions::{INCLUDE, resolve};

use super::anchors;

/// One include in a page.
#[derive(Clone)]
pub struct Include {
    /// The page's line that holds it.
    pub line: usize,
    /// The included file, from the checkout's root.
    pub file: String,
    /// What follows the file's name and a colon: an anchor, or line numbers.
    pub part: Option<String>,
}

impl Include {
    /// Every include in the text of the page at `path`.
    pub fn all_in(path: &str, text: &str) -> Vec<Self> {
        let mut includes = Vec::new();
        for (index, line) in text.lines().enumerate() {
            for found in INCLUDE.captures_iter(line) {
                let mut pieces = found[1].splitn(2, ':');
                includes.push(Self {
                    line: index + 1,
                    file: resolve(path, pieces.next().unwrap_or_default()),
                    part: pieces.next().map(String::from),
                });
            }
        }
        includes
    }

    /// Whether `text` is one include and nothing else.
    pub fn is_all_of(text: &str) -> bool {
        let text = text.trim();
        INCLUDE.find(text).is_some_and(|it| it.len() == text.len())
    }

    /// The lines of the file that the page shows, counted from 0.
    pub fn lines_shown(&self, source: &str) -> Result<Range<usize>> {
        let file = &self.file;
        let end = source.lines().count();
        if file.ends_with(".snap") {
            let mut rules = source.lines().enumerate().filter(|(_, it)| *it == "---");
            let (rule, _) = rules.nth(1).context("the snapshot has no header")?;
            let part = format!("{}:", rule + 2);
            ensure!(
                self.part.as_ref() == Some(&part),
                "include {file} from the line after its header: `:{part}`"
            );
            return Ok(rule + 1..end);
        }

        let (found, _) = anchors::scan(file, source);
        match &self.part {
            None if found.is_empty() => Ok(0..end),
            None => bail!("{file} has anchors, whose comments would show: include one of them"),
            Some(part) if part.starts_with(|c: char| c.is_ascii_digit() || c == ':') => {
                bail!("line numbers drift: include {file} by an anchor")
            }
            Some(name) => {
                let anchor = found.into_iter().find(|anchor| anchor.name == *name);
                let anchor = anchor.with_context(|| format!("{file} has no anchor `{name}`"))?;
                Ok(anchor.lines)
            }
        }
    }
}
