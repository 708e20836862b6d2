//! The current chapter, the last verdicts and the hints shown so far.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, Value, value};

use super::{FORMAT, STATE, refuse_newer};
use crate::course::{Chapter, Id};
use crate::system::files;
use crate::words;

const FILE: &str = "progress.toml";

/// Never the ground for a pass: every check runs the tests again.
pub(crate) struct Progress {
    path: PathBuf,
    pub(crate) current: Option<Id>,
    pub(crate) records: BTreeMap<Id, Record>,
}

/// What is known of one chapter.
#[derive(Clone, Default)]
pub(crate) struct Record {
    /// Of all that decided its last verdict. Empty if it was never checked.
    pub(crate) fingerprint: String,
    /// How many steps passed then. One more than there are means the whole chapter.
    pub(crate) passed: usize,
    /// The earlier chapters that made its last check fail.
    pub(crate) blamed: Vec<Id>,
    /// What kept the checks from running, if anything. `passed` is then from the time before.
    pub(crate) stopped: Option<Stop>,
    /// How many hints each step has shown.
    pub(crate) hints: BTreeMap<String, usize>,
}

#[derive(Clone, Copy)]
pub(crate) enum Stop {
    DoesNotCompile,
    WrongArt,
}

impl Stop {
    /// How each is stored. These are part of the format, and are never shown.
    const STORED: [&str; 2] = ["does not compile", "art of the wrong size"];

    fn read(item: &Item) -> Stop {
        match item.as_str() == Some(Stop::STORED[Stop::WrongArt as usize]) {
            true => Stop::WrongArt,
            false => Stop::DoesNotCompile,
        }
    }
}

impl Record {
    /// Whether the last check passed, whatever has changed since.
    pub(crate) fn is_pass(&self, chapter: &Chapter) -> bool {
        self.passed > chapter.steps.len() && self.blamed.is_empty() && self.stopped.is_none()
    }

    fn read(table: &Table) -> Option<Record> {
        let count = |value: &Value| usize::try_from(value.as_integer()?).ok();
        let hints = table.get("hints")?.as_inline_table()?.iter();
        let blamed = match table.get("blamed").and_then(Item::as_value) {
            Some(Value::Array(all)) => all.iter().filter_map(read_id).collect(),
            one => one.and_then(read_id).into_iter().collect(),
        };
        Some(Record {
            fingerprint: table.get("fingerprint")?.as_str()?.to_string(),
            passed: count(table.get("passed")?.as_value()?)?,
            blamed,
            stopped: table.get("stopped").map(Stop::read),
            hints: hints
                .map(|(step, shown)| Some((step.to_string(), count(shown)?)))
                .collect::<Option<_>>()?,
        })
    }

    fn written(&self) -> Table {
        let hints = self.hints.iter().map(|(step, &shown)| (step, shown as i64));
        let mut table = Table::new();
        table["fingerprint"] = value(&self.fingerprint);
        table["passed"] = value(self.passed as i64);
        table["hints"] = value(InlineTable::from_iter(hints));
        if !self.blamed.is_empty() {
            table["blamed"] = value(Array::from_iter(
                self.blamed.iter().copied().map(written_id),
            ));
        }
        if let Some(stop) = self.stopped {
            table["stopped"] = value(Stop::STORED[stop as usize]);
        }
        table
    }
}

/// A chapter is written as its number, and a project as its name.
fn written_id(id: Id) -> Value {
    match id {
        Id::Chapter(number) => i64::from(number).into(),
        Id::Project(_) => id.name().into(),
    }
}

fn read_id(value: &Value) -> Option<Id> {
    match value.as_integer() {
        Some(number) => number.try_into().ok().map(Id::Chapter),
        None => Id::parse(value.as_str()?),
    }
}

impl Progress {
    pub(super) fn load(state: &Path, notes: &mut Vec<String>) -> Result<Progress> {
        let path = state.join(FILE);
        let table = files::read_toml(&path).unwrap_or_default();
        refuse_newer(table.get("format").and_then(Item::as_integer).unwrap_or(0))?;

        let mut started = files::names(&state.join("started"))?;
        started.sort_by_key(|name| {
            fs::metadata(state.join("started").join(name))
                .and_then(|file| file.modified())
                .ok()
        });
        let started: Vec<Id> = started.iter().filter_map(|name| Id::parse(name)).collect();

        let is_sound = |read: &Progress| match read.current {
            Some(current) => started.contains(&current),
            None => started.is_empty(),
        };
        if let Some(progress) = Progress::read(&path, &table).filter(is_sound) {
            return Ok(progress);
        }
        let rebuilt = Progress {
            path,
            current: started.last().copied(),
            records: BTreeMap::new(),
        };
        if !started.is_empty() {
            notes.push(words::progress_is_rebuilt());
            rebuilt.save()?;
        }
        Ok(rebuilt)
    }

    fn read(path: &Path, table: &Table) -> Option<Progress> {
        table.get("format")?.as_integer()?;
        let mut records = BTreeMap::new();
        for (name, record) in table {
            if let Some(record) = record.as_table() {
                records.insert(Id::parse(name)?, Record::read(record)?);
            }
        }
        Some(Progress {
            path: path.to_path_buf(),
            current: table.get("current").and_then(|it| read_id(it.as_value()?)),
            records,
        })
    }

    /// The current chapter of the workshop at `root`, without waiting for its lock.
    pub(crate) fn peek_current(root: &Path) -> Option<Id> {
        let path = root.join(STATE).join(FILE);
        Progress::read(&path, files::read_toml(&path).ok()?.as_table())?.current
    }

    pub(crate) fn record(&mut self, id: Id) -> &mut Record {
        self.records.entry(id).or_default()
    }

    pub(crate) fn save(&self) -> Result<()> {
        let mut file = DocumentMut::new();
        file["format"] = value(i64::from(FORMAT));
        if let Some(current) = self.current {
            file["current"] = value(written_id(current));
        }
        for (id, record) in &self.records {
            file[&id.name()] = Item::Table(record.written());
        }
        files::write(&self.path, file.to_string().as_bytes())
    }
}
