//! Reading a `steps.toml`, which `tests/steps/README.md` describes.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml_edit::Table;

use super::{Chapter, GAME, Id, Part, Step, layout};
use crate::system::files;

pub(super) fn path(root: &Path, id: Id) -> PathBuf {
    root.join(layout::steps(id)).join("steps.toml")
}

/// The number of the chapter that a project comes after.
pub(super) fn after(root: &Path, id: Id) -> Result<i64> {
    let steps = files::read_toml(&path(root, id))?;
    let after = steps.get("after").and_then(|after| after.as_integer());
    after.with_context(|| format!("the steps.toml of {id} has no `after`"))
}

pub(super) fn read(root: &Path, id: Id) -> Result<Chapter> {
    let path = path(root, id);
    let table = files::read_toml(&path)?;
    let read = || {
        anyhow::Ok(Chapter {
            id,
            name: id.name(),
            title: text(&table, "title")?,
            steps: tables(&table, "step", |table| step(table, id))?,
            fixed_art: texts(&table, "fixed_art")?,
            is_own_design: table.get("own_design").and_then(|it| it.as_bool()) == Some(true),
            root: root.to_path_buf(),
        })
    };
    read().with_context(|| format!("in {}", path.display()))
}

fn step(table: &Table, id: Id) -> Result<Step> {
    let name = text(table, "name")?;
    ensure!(name != GAME, "a step cannot be named `{GAME}`");
    let read = || {
        let designs_a_type = table.contains_key("type");
        let (task, mut parts) = match id {
            Id::Chapter(_) => (String::new(), tables(table, "function", function)?),
            Id::Project(_) => (text(table, "task")?, Vec::new()),
        };
        if designs_a_type {
            parts.splice(..0, tables(table, "type", empty)?);
        }
        anyhow::Ok(Step {
            name: name.clone(),
            title: text(table, "title")?,
            task,
            hints: texts(table, "hints")?,
            parts,
            designs_a_type,
        })
    };
    read().with_context(|| format!("in step `{name}`"))
}

fn function(table: &Table) -> Result<Part> {
    Ok(Part {
        starter: text(table, "starter")?,
        ..empty(table)?
    })
}

/// A part of a step whose starter has nothing between its braces.
fn empty(table: &Table) -> Result<Part> {
    Ok(Part {
        file: text(table, "file")?,
        name: text(table, "name")?,
        task: text(table, "task")?,
        starter: String::new(),
    })
}

pub(super) fn text(table: &Table, key: &str) -> Result<String> {
    let text = table.get(key).and_then(|item| item.as_str());
    let text = text.with_context(|| format!("`{key}` is missing, or is not text"))?;
    Ok(text.trim().to_string())
}

pub(super) fn texts(table: &Table, key: &str) -> Result<Vec<String>> {
    let items = table.get(key).and_then(|item| item.as_array());
    let texts = items.into_iter().flatten().map(|item| item.as_str());
    let texts = Option::from_iter(texts.map(|text| Some(text?.trim().to_string())));
    texts.with_context(|| format!("`{key}` must be a list of texts"))
}

pub(super) fn tables<T>(
    table: &Table,
    key: &str,
    read: impl Fn(&Table) -> Result<T>,
) -> Result<Vec<T>> {
    let tables = table.get(key).and_then(|item| item.as_array_of_tables());
    let tables = tables.with_context(|| format!("there is no [[{key}]]"))?;
    tables.iter().map(read).collect()
}
