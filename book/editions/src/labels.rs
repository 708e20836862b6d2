//! A diagram's drawing is shared. An edition has a table of its labels, keyed by the English.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex_lite::{Captures, Regex};

use crate::compare::number_faults;
use crate::edition::{ENGLISH, Edition};
use crate::markdown::{attribute, escaped, pattern, unescaped};
use crate::report::Report;

/// Its groups are what comes before a label, and the label: first for a `<text>`, then for an `aria-label`.
static LABEL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(<(?:text|tspan)\b[^>]*>|</tspan>)([^<]+)|(aria-label=")([^"]*)"#));
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern("[A-Za-z]{2}"));

/// Each diagram of a folder by its name, and each of its labels by the English.
type Tables = BTreeMap<String, BTreeMap<String, String>>;

/// What comes before a label, and the label.
fn parts<'a>(found: &Captures<'a>) -> (&'a str, String) {
    let group = |a, b| found.get(a).or(found.get(b)).map_or("", |it| it.as_str());
    (group(1, 3), unescaped(group(2, 4)))
}

/// The labels that need translating, in order: those that have a word and are not code.
fn labels_of(svg: &str) -> Vec<String> {
    let mut labels = Vec::new();
    for (before, label) in LABEL.captures_iter(svg).map(|it| parts(&it)) {
        if !is_code(before) && WORD.is_match(&label) && !labels.contains(&label) {
            labels.push(label);
        }
    }
    labels
}

fn is_code(tag: &str) -> bool {
    attribute(tag, "class").is_some_and(|it| it.split(' ').any(|class| class == "code"))
}

impl Edition {
    fn table_file(&self, folder: &str) -> String {
        self.file(&format!("diagrams/{folder}.toml"))
    }

    fn tables(&self, folder: &str) -> Result<Tables> {
        let file = self.table_file(folder);
        let text = self.read(&file)?.unwrap_or_default();
        toml::from_str(&text).with_context(|| format!("in {file}"))
    }

    /// Each diagram of a folder of `book/src/diagrams`, with its labels.
    fn english_labels(&self, folder: &str) -> Result<Vec<(String, Vec<String>)>> {
        let mut diagrams = Vec::new();
        for file in self.names_under(&format!("{ENGLISH}/diagrams/{folder}"), ".svg")? {
            let svg = self.english(&format!("diagrams/{folder}/{file}"))?;
            diagrams.push((file.trim_end_matches(".svg").into(), labels_of(&svg)));
        }
        Ok(diagrams)
    }

    /// A diagram such as `chapter08/fall.svg`. A label with no translation stays English.
    pub(crate) fn diagram(&self, file: &str) -> Result<String> {
        let (folder, name) = file.split_once('/').unwrap_or(("", file));
        let table = self
            .tables(folder)?
            .remove(name.trim_end_matches(".svg"))
            .unwrap_or_default();
        let svg = self.english(&format!("diagrams/{file}"))?;
        let translated = LABEL.replace_all(svg.trim(), |found: &Captures| {
            let (before, label) = parts(found);
            match table
                .get(&label)
                .filter(|it| !it.is_empty() && !is_code(before))
            {
                Some(words) => format!("{before}{}", escaped(words).replace('\n', " ")),
                None => found[0].to_string(),
            }
        });
        Ok(translated.into())
    }

    /// Writes a folder's table afresh, with `""` for each label that has no translation. One whose
    /// English has gone is kept at the end, for the translator to reuse and delete.
    pub(crate) fn write_labels(&self, folder: &str) -> Result<String> {
        let (mut old, mut text) = (self.tables(folder)?, String::new());
        let mut diagrams = self.english_labels(folder)?;
        let gone = old
            .keys()
            .filter(|name| diagrams.iter().all(|it| it.0 != **name));
        diagrams.extend(Vec::from_iter(gone.map(|name| (name.clone(), Vec::new()))));
        for (name, labels) in diagrams {
            let mut table = old.remove(&name).unwrap_or_default();
            let rows = Vec::from_iter(
                labels
                    .into_iter()
                    .map(|it| (it.clone(), table.remove(&it).unwrap_or_default())),
            );
            writeln!(text, "\n[{name}]")?;
            for (english, words) in rows.into_iter().chain(table) {
                // A string of JSON is also one of TOML, and always takes one line.
                writeln!(
                    text,
                    "{} = {}",
                    serde_json::json!(english),
                    serde_json::json!(words)
                )?;
            }
        }
        let file = self.table_file(folder);
        self.write(&file, text.trim_start().as_bytes())?;
        Ok(file)
    }

    pub(crate) fn check_labels(&self, folder: &str, report: &mut Report) -> Result<()> {
        let (file, mut tables) = (self.table_file(folder), self.tables(folder)?);
        for (name, labels) in self.english_labels(folder)? {
            let table = tables.entry(name.clone()).or_default();
            let (mut english, mut translated, mut is_whole) = (String::new(), String::new(), true);
            for label in labels {
                let words = table.remove(&label).unwrap_or_default();
                if words.is_empty() {
                    report.note(&file, None, format!("missing: [{name}] {label:?}"));
                    is_whole = false;
                }
                writeln!(english, "{label}")?;
                writeln!(translated, "{words}")?;
            }
            // A sentence may run over several labels, so only the whole diagram's numbers can be compared.
            if is_whole && table.is_empty() {
                for fault in number_faults(&english, &translated) {
                    report.fault(&file, None, format!("[{name}]: {fault}"));
                }
            }
        }
        for (name, table) in tables {
            for label in table.keys() {
                report.note(
                    &file,
                    None,
                    format!("not in the English: [{name}] {label:?}"),
                );
            }
        }
        Ok(())
    }
}
