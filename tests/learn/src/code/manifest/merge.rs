//! Bringing the checkout's changes into a manifest or a lock file that the learner has edited.

use anyhow::Result;
use toml_edit::{Item, Table, TableLike, Value};

use super::{entries, is_used, parse};
use crate::code::source::without_layout;
use crate::system::files::Files;

/// Makes the changes from `base` to `new` in `yours`, key by key. Where both changed a value,
/// yours stays.
pub(crate) fn merge(base: &[u8], yours: &[u8], new: &[u8]) -> Result<String> {
    let mut yours = parse(yours)?;
    merge_tables(&*parse(base)?, &mut *yours, &*parse(new)?);
    Ok(yours.to_string())
}

/// The manifest of `merged`, with each dependency that it has lost since `yours` and still uses.
pub(crate) fn with_used_dependencies(yours: &Files, merged: &Files) -> Option<String> {
    let manifest = |files: &Files| parse(files.get("Cargo.toml")?).ok();
    let (before, mut after, mut is_changed) = (manifest(yours)?, manifest(merged)?, false);
    for table in ["dependencies", "dev-dependencies"] {
        for (name, item) in entries(before.get(table)) {
            if entries(after.get(table)).all(|(other, _)| other != name) && is_used(name, merged) {
                after[table].or_insert(toml_edit::table())[name] = item.clone();
                is_changed = true;
            }
        }
    }
    is_changed.then(|| after.to_string())
}

fn merge_tables(base: &dyn TableLike, yours: &mut dyn TableLike, new: &dyn TableLike) {
    for (key, old) in base.iter() {
        if !new.contains_key(key) && yours.get(key).is_some_and(|mine| same(mine, old)) {
            yours.remove(key);
        }
    }
    for (key, newer) in new.iter() {
        match (base.get(key), yours.get_mut(key)) {
            (Some(old), _) if same(old, newer) => {}
            (old, Some(mine)) => merge_items(old.unwrap_or(&Item::None), mine, newer),
            (None, None) => _ = yours.insert(key, newer.clone()),
            (Some(_), None) => {}
        }
    }
}

fn merge_items(base: &Item, yours: &mut Item, new: &Item) {
    let empty = Table::new();
    if let (Some(yours), Some(new)) = (yours.as_table_like_mut(), new.as_table_like()) {
        merge_tables(base.as_table_like().unwrap_or(&empty), yours, new);
    } else if let (Some(yours), Some(new)) =
        (yours.as_array_of_tables_mut(), new.as_array_of_tables())
    {
        // Targets, which are told apart by name.
        for newer in new {
            let mut olds = base.as_array_of_tables().into_iter().flatten();
            let old = olds.find(|old| name(old) == name(newer));
            let mine = yours.iter().position(|mine| name(mine) == name(newer));
            match mine.and_then(|index| yours.get_mut(index)) {
                Some(mine) => merge_tables(old.unwrap_or(&empty), mine, newer),
                None if old.is_none() => yours.push(newer.clone()),
                None => {}
            }
        }
    } else if same(base, yours) {
        *yours = new.clone();
    } else if let (Some(yours), Some(new)) = (yours.as_array_mut(), new.as_array()) {
        // Lists of names, such as the members.
        let known = Vec::from_iter(base.as_array().into_iter().flatten().chain(new));
        let mut merged = new.clone();
        let is_own = |mine: &&Value| known.iter().all(|it| it.as_str() != mine.as_str());
        merged.extend(yours.iter().filter(is_own).cloned());
        *yours = merged;
    }
}

fn name(table: &Table) -> Option<&str> {
    table.get("name")?.as_str()
}

fn same(a: &Item, b: &Item) -> bool {
    let text = |item: &Item| {
        let mut value = item.clone().into_value().ok()?;
        value.decor_mut().clear();
        Some(without_layout(&value.to_string()))
    };
    text(a) == text(b)
}

/// `yours`, with each package of the checkout's lock file that it has no version of.
pub(crate) fn merge_locks(yours: &[u8], checkouts: &[u8]) -> Result<String> {
    let (mut yours, checkouts) = (parse(yours)?, parse(checkouts)?);
    let offered = checkouts.get("package").and_then(Item::as_array_of_tables);
    if let Some(pinned) = yours["package"].as_array_of_tables_mut() {
        let mut missing = Vec::from_iter(offered.into_iter().flatten());
        missing.retain(|package| pinned.iter().all(|mine| name(mine) != name(package)));
        pinned.extend(missing.into_iter().cloned());
    }
    Ok(yours.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merged(base: &str, yours: &str, new: &str) -> toml::Table {
        let text = merge(base.as_bytes(), yours.as_bytes(), new.as_bytes()).unwrap();
        text.parse().unwrap()
    }

    #[test]
    fn both_sides_changes_are_kept() {
        let base =
            "members = ['a', 'gone']\nold = 1\n[deps]\nx = '1'\n[[test]]\nname = 't'\npath = 'p'";
        let yours = "members = ['a', 'gone', 'mine']\nold = 1\n[deps]\nx = '2'\nown = '1'\n\
            [[test]]\nname = 'mine'\n[[test]]\nname = 't'\npath = 'p' # Why?";
        let new =
            "members = ['a', 'b']\n[deps]\nx = '3'\ny = '1'\n[[test]]\nname = 't'\npath = 'q'";
        let expected = "members = ['a', 'b', 'mine']\n[deps]\nx = '2'\nown = '1'\ny = '1'\n\
            [[test]]\nname = 'mine'\n[[test]]\nname = 't'\npath = 'q'";
        assert_eq!(merged(base, yours, new), expected.parse().unwrap());
    }

    #[test]
    fn a_pin_stays_and_a_new_package_is_added() {
        let package =
            |name, version| format!("[[package]]\nname = '{name}'\nversion = '{version}'\n");
        let yours = package("png", 2) + &package("mine", 1);
        let checkouts = package("png", 1) + &package("rand", 1);
        let merged = merge_locks(yours.as_bytes(), checkouts.as_bytes()).unwrap();
        let merged: toml::Table = merged.parse().unwrap();
        let mut packages = Vec::from_iter(merged["package"].as_array().unwrap().iter().map(|it| {
            format!(
                "{} {}",
                it["name"].as_str().unwrap(),
                it["version"].as_str().unwrap()
            )
        }));
        packages.sort();
        assert_eq!(packages, ["mine 1", "png 2", "rand 1"]);
    }
}
