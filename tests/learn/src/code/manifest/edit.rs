//! Reading and changing the parts of any `Cargo.toml`.

use anyhow::Result;
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, value};

use crate::code::source::mentions;
use crate::system::files::Files;

pub(crate) fn parse(bytes: &[u8]) -> Result<DocumentMut> {
    Ok(str::from_utf8(bytes)?.parse()?)
}

/// The value at a path of keys, such as `["package", "name"]`.
pub(crate) fn at<'a>(manifest: &'a DocumentMut, keys: &[&str]) -> Option<&'a Item> {
    keys.iter()
        .try_fold(manifest.as_item(), |item, key| item.get(key))
}

/// The entries of a table, which may be missing.
pub(crate) fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    let table = table.and_then(Item::as_table_like);
    table.into_iter().flat_map(|table| table.iter())
}

/// What a manifest depends on, for its code or for its tests.
pub(crate) fn dependencies(manifest: &DocumentMut) -> impl Iterator<Item = (&str, &Item)> {
    let tables = ["dependencies", "dev-dependencies"].map(|name| manifest.get(name));
    tables.into_iter().flat_map(entries)
}

/// `workspace = true`, written as a dotted key.
pub(crate) fn inherited() -> Item {
    let mut table = Table::from_iter([("workspace", true)]);
    table.set_dotted(true);
    Item::Table(table)
}

/// An array with one name on each line.
pub(crate) fn list<'a>(names: impl Iterator<Item = &'a String>) -> Item {
    let mut array = Array::from_iter(names);
    for name in array.iter_mut() {
        name.decor_mut().set_prefix("\n    ");
    }
    array.set_trailing_comma(true);
    array.set_trailing("\n");
    value(array)
}

/// A table that only holds others, and so has no line of its own.
pub(crate) fn heading() -> Item {
    let mut table = Table::new();
    table.set_implicit(true);
    Item::Table(table)
}

/// Every table of dependencies, those for one system too.
pub(crate) fn dependency_tables(table: &mut Table) -> Vec<&mut dyn TableLike> {
    let mut found = Vec::new();
    for (key, item) in table.iter_mut() {
        if key.ends_with("dependencies") {
            found.extend(item.as_table_like_mut());
        } else if let Some(inner) = item.as_table_mut() {
            found.extend(dependency_tables(inner));
        }
    }
    found
}

/// Whether any of the Rust among `sources` names this dependency.
pub(crate) fn is_used(dependency: &str, sources: &Files) -> bool {
    let library = dependency.replace('-', "_");
    let mut sources = sources.iter().filter(|(name, _)| name.ends_with(".rs"));
    sources.any(|(_, bytes)| mentions(&String::from_utf8_lossy(bytes), &library))
}

/// Takes out each target of a `kind`, such as `test`, that has this name.
pub(crate) fn remove_targets(manifest: &mut DocumentMut, kind: &str, name: &str) {
    if let Some(Item::ArrayOfTables(targets)) = manifest.get_mut(kind) {
        targets.retain(|target| target.get("name").and_then(Item::as_str) != Some(name));
    }
}

/// Turns on one more feature of a dependency that is written as a table.
pub(crate) fn add_feature(dependency: &mut Item, feature: &str) {
    let features = dependency["features"].or_insert(value(Array::new()));
    if let Some(features) = features.as_array_mut() {
        features.push(feature);
    }
}
