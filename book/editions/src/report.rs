//! What is wrong with an edition, and what is left to translate.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::Result;

use crate::compare;
use crate::edition::{ENGLISH, Edition};
use crate::markdown::INCLUDE;
use crate::sections::{Translation, split};

/// Something about one of an edition's files.
#[derive(Debug)]
pub struct Finding {
    /// The file, from the checkout's root.
    pub file: String,
    /// The line, counted from 1, if it has one.
    pub line: Option<usize>,
    /// What was found.
    pub message: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.file, self.message)
    }
}

/// The state of an edition, or of some of its pages.
#[derive(Debug, Default)]
pub struct Report {
    /// A translator's mistakes, which fail the tests. No change to the English can cause one.
    pub faults: Vec<Finding>,
    /// What is missing, stale or left over. The edition builds all the same.
    pub to_do: Vec<Finding>,
}

impl Report {
    pub(crate) fn fault(&mut self, file: &str, line: Option<usize>, message: impl Into<String>) {
        let (file, message) = (file.into(), message.into());
        self.faults.push(Finding {
            file,
            line,
            message,
        });
    }

    pub(crate) fn note(&mut self, file: &str, line: Option<usize>, message: impl Into<String>) {
        let (file, message) = (file.into(), message.into());
        self.to_do.push(Finding {
            file,
            line,
            message,
        });
    }
}

impl Edition {
    /// Looks at the whole edition.
    pub fn check(&self) -> Result<Report> {
        let (pages, mut report) = (self.pages()?, Report::default());
        for page in &pages {
            self.check_page(page, &mut report)?;
        }
        for page in self.names_under(&self.file(""), ".md")? {
            if !pages.contains(&page) {
                report.note(&self.file(&page), None, "not in the English");
            }
        }
        let drawings = self.names_under(&format!("{ENGLISH}/diagrams"), ".svg")?;
        let tables = self.names_under(&self.file("diagrams"), ".toml")?;
        let folders = drawings.iter().filter_map(|it| Some(it.split_once('/')?.0));
        let folders = folders.chain(tables.iter().map(|it| it.trim_end_matches(".toml")));
        for folder in BTreeSet::from_iter(folders) {
            self.check_labels(folder, &mut report)?;
        }
        self.check_words(&mut report)?;
        Ok(report)
    }

    /// Looks at these pages, and at their diagrams.
    pub fn check_pages(&self, pages: &[String]) -> Result<Report> {
        let (mut report, mut folders) = (Report::default(), BTreeSet::new());
        for page in pages {
            self.check_page(page, &mut report)?;
            folders.extend(self.diagram_folders(page)?);
        }
        for folder in folders {
            self.check_labels(&folder, &mut report)?;
        }
        Ok(report)
    }

    /// The folders of `book/src/diagrams` that a page draws on.
    pub(crate) fn diagram_folders(&self, page: &str) -> Result<BTreeSet<String>> {
        let text = self.english(page)?;
        let folders = INCLUDE.captures_iter(&text).filter_map(|found| {
            let file = found[1]
                .trim_start_matches("../")
                .strip_prefix("diagrams/")?;
            Some(file.split_once('/')?.0.to_string())
        });
        Ok(folders.collect())
    }

    fn check_page(&self, page: &str, report: &mut Report) -> Result<()> {
        let file = self.file(page);
        let Some(text) = self.read(&file)? else {
            report.note(&file, None, "missing");
            return Ok(());
        };
        let (before, translated) = split(&text);
        if !before.trim().is_empty() {
            report.fault(&file, Some(1), "nothing before the first heading is shown");
        }
        let mut used = Vec::new();
        for english in split(&self.english(page)?).1 {
            let id = &english.id;
            match english.translation_in(&translated) {
                Translation::Missing => report.note(&file, None, format!("missing: #{id}")),
                Translation::Stale(ours) => {
                    used.push(ours.line);
                    let message = format!("stale: #{id}, at {ENGLISH}/{page}:{}", english.line);
                    report.note(&file, Some(ours.line), message);
                }
                Translation::Current(ours) => {
                    used.push(ours.line);
                    for fault in compare::faults(&english, ours) {
                        report.fault(&file, Some(ours.line), format!("#{id}: {fault}"));
                    }
                }
            }
        }
        for ours in translated.iter().filter(|it| !used.contains(&it.line)) {
            if ours.record.is_some() {
                report.note(
                    &file,
                    Some(ours.line),
                    format!("not in the English: #{}", ours.id),
                );
            } else {
                let command = format!(
                    "cargo run -p fledgling-editions -- record {} {page}",
                    self.language
                );
                report.fault(
                    &file,
                    Some(ours.line),
                    format!("this does not record its English: run `{command}`"),
                );
            }
        }
        Ok(())
    }
}
