//! The current chapter, the last verdicts and the hints shown so far.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml::{Table, Value};

use super::{FORMAT, STATE, refuse_newer};
use crate::course::{Chapter, chapter_name, chapter_number};
use crate::files;

const FILE: &str = "progress.toml";

/// Never the ground for a pass: every check runs the tests again.
pub(crate) struct Progress {
    path: PathBuf,
    pub(crate) current: Option<u32>,
    pub(crate) records: BTreeMap<u32, Record>,
}

/// What is known of one chapter.
#[derive(Clone, Default)]
pub(crate) struct Record {
    /// Of all that decided its last verdict. Empty if it was never checked.
    pub(crate) fingerprint: String,
    /// How many steps passed then. One more than there are means the whole chapter.
    pub(crate) passed: usize,
    /// The earlier chapter that made its last check fail.
    pub(crate) blamed: Option<u32>,
    /// How many hints each step has shown.
    pub(crate) hints: BTreeMap<String, usize>,
}

impl Record {
    /// Whether the last check passed, whatever has changed since.
    pub(crate) fn is_pass(&self, chapter: &Chapter) -> bool {
        self.passed > chapter.steps.len() && self.blamed.is_none()
    }
}

impl Progress {
    pub(super) fn load(state: &Path, notes: &mut Vec<String>) -> Result<Progress> {
        let path = state.join(FILE);
        let table = files::read_toml(&path).unwrap_or_default();
        refuse_newer(table.get("format").and_then(Value::as_integer).unwrap_or(0))?;

        let mut started = files::names(&state.join("started"))?;
        started.sort_by_key(|name| {
            fs::metadata(state.join("started").join(name))
                .and_then(|file| file.modified())
                .ok()
        });
        let started: Vec<u32> = started
            .iter()
            .filter_map(|name| chapter_number(name))
            .collect();

        let read = Progress::read(&path, &table);
        if let Some(progress) =
            read.filter(|read| read.current.is_some_and(|one| started.contains(&one)))
        {
            return Ok(progress);
        }
        let rebuilt = Progress {
            path,
            current: started.last().copied(),
            records: BTreeMap::new(),
        };
        if !started.is_empty() {
            notes.push("The progress file could not be read, and has been rebuilt. Your code is as it was.".into());
            rebuilt.save()?;
        }
        Ok(rebuilt)
    }

    fn read(path: &Path, table: &Table) -> Option<Progress> {
        let count = |value: &Value| usize::try_from(value.as_integer()?).ok();
        table.get("format")?.as_integer()?;
        let mut records = BTreeMap::new();
        for (name, record) in table.iter().filter(|(_, value)| value.is_table()) {
            let hints = record.get("hints")?.as_table()?.iter();
            let record = Record {
                fingerprint: record.get("fingerprint")?.as_str()?.to_string(),
                passed: count(record.get("passed")?)?,
                blamed: record
                    .get("blamed")
                    .and_then(|number| number.as_integer()?.try_into().ok()),
                hints: hints
                    .map(|(step, shown)| Some((step.clone(), count(shown)?)))
                    .collect::<Option<_>>()?,
            };
            records.insert(chapter_number(name)?, record);
        }
        let current = u32::try_from(table.get("current")?.as_integer()?).ok();
        Some(Progress {
            path: path.to_path_buf(),
            current,
            records,
        })
    }

    /// The current chapter of the workshop at `root`, without waiting for its lock.
    pub(crate) fn peek_current(root: &Path) -> Option<u32> {
        let path = root.join(STATE).join(FILE);
        Progress::read(&path, &files::read_toml(&path).ok()?)?.current
    }

    pub(crate) fn record(&mut self, number: u32) -> &mut Record {
        self.records.entry(number).or_default()
    }

    pub(crate) fn save(&self) -> Result<()> {
        let mut text = format!(
            "format = {FORMAT}\ncurrent = {}\n",
            self.current.unwrap_or(0)
        );
        for (number, record) in &self.records {
            let hints = record
                .hints
                .iter()
                .map(|(step, shown)| (step.clone(), Value::from(*shown as i64)));
            text += &format!(
                "\n[{}]\nfingerprint = {}\npassed = {}\nhints = {}\n",
                chapter_name(*number),
                Value::from(record.fingerprint.as_str()),
                record.passed,
                Value::Table(hints.collect()),
            );
            if let Some(earlier) = record.blamed {
                text += &format!("blamed = {earlier}\n");
            }
        }
        files::write(&self.path, text.as_bytes())
    }
}
