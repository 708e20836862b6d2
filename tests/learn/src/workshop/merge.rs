//! Bringing the checkout's changes into a chapter that the learner has edited. Nothing is written.

use std::collections::BTreeSet;

use crate::code::manifest;
use crate::code::source::{self, Item, Kind, same_but_for_layout, without_layout};
use crate::course::edits::moved_to;
use crate::course::{Chapter, Part};
use crate::system::files::Files;

/// Raised when a merge has more to do for files that the checkout has not changed, so that every
/// chapter of a workshop is merged once more.
pub(super) const EDITION: u32 = 2;

/// A chapter's files with the checkout's changes in them.
pub(super) struct Merged {
    pub(super) files: Files,
    /// The checkout's files whose changes could not be made.
    pub(super) clashes: Vec<String>,
}

/// Makes the changes from `base` to `new` in `yours`. With `art_may_be_used`, no file but Rust goes:
/// code can name one in too many ways to tell.
pub(super) fn merge_chapter(
    chapter: &Chapter,
    base: &Files,
    yours: &Files,
    new: &Files,
    art_may_be_used: bool,
) -> Merged {
    let (mut files, mut clashes) = (yours.clone(), Vec::new());
    for (name, newer) in new.iter().filter(|(name, it)| base.get(*name) != Some(it)) {
        let is_here = yours.contains_key(name);
        let target = match is_here
            .then_some(name.as_str())
            .or_else(|| moved_to(base, yours, name))
        {
            // It has gone into another of the chapter's files.
            Some(other) if !is_here && new.contains_key(other) => continue,
            Some(target) => target,
            None => {
                files.insert(name.clone(), newer.clone());
                continue;
            }
        };
        let steps = chapter.parts().filter(|step| step.file == *name);
        let steps = Vec::from_iter(steps.map(|step| step.name.as_str()));
        match merge_file(name, base.get(name), &yours[target], newer, &steps) {
            Some(merged) => _ = files.insert(target.to_string(), merged),
            None => {
                clashes.push(name.clone());
                if name == "src/lib.rs"
                    && let Some(lib) = lib_with_exports(base.get(name), &yours[target], newer)
                {
                    files.insert(target.to_string(), lib.into_bytes());
                }
            }
        }
    }
    let is_dropped = |name: &String| !new.contains_key(name) && base.get(name) == yours.get(name);
    let mut dropped = Files::from_iter(files.extract_if(.., |name, _| is_dropped(name)));
    // A module that stays may declare another.
    while let Some(name) = dropped.keys().find(|name| match name.ends_with(".rs") {
        true => source::is_declared(name, &files),
        false => art_may_be_used,
    }) {
        files.extend(dropped.remove_entry(&name.clone()));
    }
    if let Some(manifest) = manifest::with_used_dependencies(yours, &files) {
        files.insert("Cargo.toml".into(), manifest.into_bytes());
    }

    // A function that has no edits takes its new body, wherever it is and whatever else clashed.
    for step in &chapter.steps {
        let is_edited = |part: &Part| match [base, yours].map(|it| part.find(it)) {
            [Some(old), Some(mine)] => !same_but_for_layout(old.body(), mine.body()),
            _ => false,
        };
        // A type's fields and its methods only compile together.
        if step.designs_a_type && step.parts.iter().any(is_edited) {
            continue;
        }
        for part in &step.parts {
            let [Some(old), Some(mine), Some(newer)] = [base, &files, new].map(|it| part.find(it))
            else {
                continue;
            };
            if old.body() != newer.body() && same_but_for_layout(old.body(), mine.body()) {
                let mut source = mine.source.to_string();
                source.replace_range(mine.place.body, newer.body());
                files.insert(mine.file.to_string(), source.into_bytes());
            }
        }
    }
    if files != *new {
        settle_debug(&mut files, &mut clashes, yours, new);
    }
    Merged { files, clashes }
}

/// Leaves each type with one `Debug`, since a derive in another file or chapter may rely on it.
fn settle_debug(files: &mut Files, clashes: &mut Vec<String>, yours: &Files, new: &Files) {
    // The learner's own may be in any file, and wins over a new derive.
    for name in source::with_debug_twice(files) {
        let has_it_once = |kept: &&Vec<u8>| {
            let mut trial = files.clone();
            trial.insert(name.clone(), kept.to_vec());
            !source::with_debug_twice(&trial).contains(&name)
        };
        if let Some(kept) = yours.get(&name).filter(has_it_once) {
            files.insert(name.clone(), kept.clone());
            clashes.extend(new.contains_key(&name).then_some(name));
        }
    }
    source::add_missing_debug(new, files);
}

/// Even a `lib.rs` that clashes has to gain the names that newer code imports from it.
fn lib_with_exports(base: Option<&Vec<u8>>, yours: &[u8], new: &[u8]) -> Option<String> {
    let text = |bytes| str::from_utf8(bytes).ok();
    source::with_new_exports(text(base?)?, text(yours)?, text(new)?)
}

/// The same for one file, or `None` if the changes clash. The bodies of `steps` stay yours.
pub(super) fn merge_file(
    name: &str,
    base: Option<&Vec<u8>>,
    yours: &[u8],
    new: &[u8],
    steps: &[&str],
) -> Option<Vec<u8>> {
    if yours == new || base.is_some_and(|base| base == yours) {
        return Some(new.to_vec());
    }
    let text = |bytes| str::from_utf8(bytes).ok();
    let merged = match name.rsplit('.').next() {
        Some("toml") => manifest::merge(base?, yours, new).ok(),
        Some("rs") => merge_rust([text(base?)?, text(yours)?, text(new)?], steps),
        _ => diffy::merge(text(base?)?, text(yours)?, text(new)?).ok(),
    };
    merged.map(String::into_bytes)
}

fn merge_rust(versions: [&str; 3], steps: &[&str]) -> Option<String> {
    let mut equal = versions.map(String::from);
    for name in steps {
        if let [Some(_), Some(yours), Some(_)] = versions.map(|text| source::body(text, name)) {
            for version in &mut equal {
                version.replace_range(source::locate(version, name).ok()?.body, yours);
            }
        }
    }
    let [base, yours, new] = equal;
    if base == new {
        return Some(yours);
    }
    if may_not_compile([&base, &yours, &new]) {
        return None;
    }
    let is_only_reformatted = without_layout(&base) == without_layout(&yours);
    let merged = diffy::merge(&base, &yours, &new).ok();
    let merged = merged.filter(|merged| !loses_an_import(&yours, &new, merged));
    merged.or(is_only_reformatted.then_some(new))
}

/// Whether `merged` has lost a `use` that `new` does without, though your code still has its name.
fn loses_an_import(yours: &str, new: &str, merged: &str) -> bool {
    let imports = |text| {
        let items = source::items(text).unwrap_or_default();
        let imports = items.iter().filter(|it| it.kind == Kind::Import);
        BTreeSet::from_iter(imports.map(|it| it.code.clone()))
    };
    let is_used = |name: &String| source::mentions(merged, name) && !source::mentions(new, name);
    imports(yours).difference(&imports(merged)).any(is_used)
}

/// Two changes can be lines apart and still not compile together: a derive and the same trait by
/// hand, a derive and a field that lacks the trait, or one name imported twice.
fn may_not_compile(versions: [&str; 3]) -> bool {
    let [base, yours, new] = versions.map(source::items);
    // A file with a slip in it may have any types.
    let is_unread = yours.is_err();
    let [base, yours, new] = [base, yours, new].map(Result::unwrap_or_default);
    let added = |items: &[Item], kind| {
        let is_new =
            |item: &&Item| item.kind == kind && base.iter().all(|old| old.code != item.code);
        BTreeSet::from_iter(items.iter().filter(is_new).map(|item| item.code.clone()))
    };
    let [your_types, new_types] = [&yours, &new].map(|items| added(items, Kind::Type));
    (is_unread || !your_types.is_empty()) && !new_types.is_empty() && your_types != new_types
        || !added(&yours, Kind::Import).is_disjoint(&added(&new, Kind::Import))
}

#[cfg(test)]
mod tests {
    use super::merge_rust;

    fn file(doc: &str, a: &str) -> String {
        format!("/// {doc}\nfn a() {{\n    {a}\n}}\n\nstruct B;\n\nfn c() {{\n    1\n}}\n")
    }

    #[test]
    fn an_edited_step_is_kept_and_the_rest_is_updated() {
        let (base, new) = (file("Old.", "// task"), file("New.", "// clearer task"));
        let yours = file("Old.", "mine();");
        let updated = Some(file("New.", "mine();"));
        assert_eq!(merge_rust([&base, &yours, &new], &["a"]), updated);
        let respaced = yours.replace("/// Old.\n", "///  Old.\n");
        assert_eq!(merge_rust([&base, &respaced, &new], &["a"]), updated);
    }

    #[test]
    fn two_changes_to_one_line_clash() {
        let [base, yours, new] = ["Old.", "Mine.", "New."].map(|doc| file(doc, ""));
        assert_eq!(merge_rust([&base, &yours, &new], &["a"]), None);
    }

    #[test]
    fn imports_clash_only_over_one_name() {
        let base = file("Old.", "");
        let new = format!("use std::fmt;\n{base}");
        let merged = |import| merge_rust([&base, &format!("{base}{import}"), &new], &["a"]);
        assert!(merged("use std::mem;").is_some());
        assert_eq!(merged("use std::{fmt, mem};"), None);
    }

    #[test]
    fn a_derive_clashes_with_the_learners_own_impl() {
        let base = file("Old.", "");
        let new = base.replace("struct", "#[derive(Debug)]\nstruct");
        let yours = format!("{base}\nimpl Debug for B {{}}\n");
        assert_eq!(merge_rust([&base, &yours, &new], &["a"]), None);
        let yours = format!("{base}\nfn helper() {{}}\n");
        assert!(merge_rust([&base, &yours, &new], &["a"]).is_some());
    }
}
