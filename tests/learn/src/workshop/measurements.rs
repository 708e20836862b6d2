//! The snapshot of what the checks measured, in a project that the learner designs.
//!
//! Both files are where insta has them, so `cargo insta review` and `cargo learn accept` do the same.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Workshop;
use crate::check::{MEASURED, Measurements, Rows};
use crate::course::Id;
use crate::system::files;
use crate::system::paths::shown;
use crate::words;

/// insta's notes come first in a snapshot, between two of these.
const RULE: &str = "---\n";

impl Workshop<'_> {
    pub(crate) fn accepted_file(&self, id: Id) -> PathBuf {
        self.folder(id).join(MEASURED)
    }

    fn pending_file(&self, id: Id) -> PathBuf {
        self.accepted_file(id).with_extension("snap.new")
    }

    /// Sets what was `measured` beside what was accepted, and leaves it to be accepted if they differ.
    pub(super) fn compare_measurements(
        &mut self,
        id: Id,
        measured: Option<&str>,
    ) -> Result<Option<Measurements>> {
        let (file, pending) = (self.accepted_file(id), self.pending_file(id));
        let Some(measured) = measured else {
            // One from an earlier check is of other code.
            return files::remove(&pending).map(|()| None);
        };
        let stored = files::read(&file)?;
        let accepted = stored.as_deref().and_then(rows_of_snapshot);
        if stored.is_some() && accepted.is_none() {
            self.notes.push(words::unreadable_snapshot(shown(&file)));
        }
        let now = rows(measured);
        if accepted.as_ref() == Some(&now) {
            files::remove(&pending)?;
        } else {
            let snapshot = format!("{RULE}source: {}\n{RULE}{measured}", id.name());
            files::write(&pending, snapshot.as_bytes())?;
        }
        Ok(Some(Measurements { accepted, now }))
    }

    /// The rows that were last accepted, if any were.
    pub(crate) fn accepted(&self, id: Id) -> Result<Option<Rows>> {
        let stored = files::read(&self.accepted_file(id))?;
        Ok(stored.as_deref().and_then(rows_of_snapshot))
    }

    /// Accepts what the last check measured, and gives its rows, if that was new.
    pub(crate) fn accept(&self, id: Id) -> Result<Option<Rows>> {
        let (file, pending) = (self.accepted_file(id), self.pending_file(id));
        let rows = files::read(&pending)?.as_deref().and_then(rows_of_snapshot);
        if rows.is_some() {
            files::rename(&pending, &file).with_context(|| words::cannot_write(file.display()))?;
        }
        Ok(rows)
    }
}

fn rows_of_snapshot(bytes: &[u8]) -> Option<Rows> {
    let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{FEFF}');
    let (_notes, table) = text.strip_prefix(RULE)?.split_once(RULE)?;
    Some(rows(table))
}

/// Two spaces part a label from its value.
fn rows(table: &str) -> Rows {
    let row = |line: &str| {
        let (label, value) = line.split_once("  ").unwrap_or((line, ""));
        (label.to_string(), value.trim().to_string())
    };
    let lines = table.lines().map(str::trim).filter(|it| !it.is_empty());
    lines.map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_snapshot_is_read_however_it_was_saved() {
        let clean = "---\nsource: x\n---\ntop speed  2 px\ngrace      6 ticks\n";
        let expected = rows("top speed  2 px\ngrace  6 ticks");
        assert_eq!(expected[1], ("grace".into(), "6 ticks".into()));
        for text in [
            clean.to_string(),
            clean.trim_end().to_string(),
            format!("\u{FEFF}{clean}\n\n"),
            clean.replace('\n', "\r\n"),
        ] {
            let bytes = files::unix_endings(text.into_bytes());
            assert_eq!(rows_of_snapshot(&bytes).as_ref(), Some(&expected));
        }
        assert_eq!(rows_of_snapshot(b"top speed  2 px"), None);
    }
}
