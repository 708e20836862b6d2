//! The two commands that write a translator's files.

use anyhow::{Context, Result, bail, ensure};

use crate::edition::Edition;
use crate::sections::{Section, split};

impl Edition {
    /// Writes the tables for the labels of a page's diagrams, and gives their files.
    pub fn start(&self, page: &str) -> Result<Vec<String>> {
        let folders = self.diagram_folders(page)?;
        folders
            .iter()
            .map(|folder| self.write_labels(folder))
            .collect()
    }

    /// Gives each section of a translated page that has no record the anchor and the fingerprint of
    /// the English one. A stale record stays, so that nothing is called current unread.
    pub fn record(&self, page: &str) -> Result<()> {
        let file = self.file(page);
        let text = self
            .read(&file)?
            .with_context(|| format!("there is no {file}"))?;
        let (before, mut sections) = split(&text);
        let english = split(&self.english(page)?).1;
        if sections.iter().any(|it| !it.id_is_written) {
            same_headings(&english, &sections).with_context(|| format!("in {file}"))?;
            for (ours, theirs) in sections.iter_mut().zip(&english) {
                ours.id.clone_from(&theirs.id);
            }
        }
        for ours in sections.iter_mut().filter(|it| it.record.is_none()) {
            let Some(theirs) = english.iter().find(|it| it.id == ours.id) else {
                bail!(
                    "{file}:{}: the English has no section #{}",
                    ours.line,
                    ours.id
                );
            };
            ours.record = Some(theirs.fingerprint());
            ours.classes.clone_from(&theirs.classes);
        }
        let sections = Vec::from_iter(sections.iter().map(Section::source));
        self.write(&file, format!("{before}{}", sections.join("\n")).as_bytes())
    }
}

/// A heading with no anchor is known only by its place.
fn same_headings(english: &[Section], translated: &[Section]) -> Result<()> {
    for (theirs, ours) in english.iter().zip(translated) {
        ensure!(
            ours.level == theirs.level && (!ours.id_is_written || ours.id == theirs.id),
            "the heading on line {} stands where the English has `{}`",
            ours.line,
            theirs.heading("")
        );
    }
    ensure!(
        english.len() == translated.len(),
        "the English has {} headings, and this has {}. To record part of a page, write each heading's {{#anchor}}",
        english.len(),
        translated.len()
    );
    Ok(())
}
