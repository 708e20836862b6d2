//! What a learner has done to their copy of a chapter, wherever they have moved its parts.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::check::MEASURED;
use crate::code::source::{self, Kind, Place, items, locate, places_for, without_layout};
use crate::course::{Chapter, Part};
use crate::system::files::Files;

/// A function, as found among a copy's files.
pub(crate) struct Found<'a> {
    pub(crate) file: &'a str,
    pub(crate) source: &'a str,
    pub(crate) place: Place,
}

impl<'a> Found<'a> {
    pub(crate) fn body(&self) -> &'a str {
        &self.source[self.place.body.clone()]
    }
}

/// A function or a constant that is no step, and that the learner has changed.
pub(crate) struct Change {
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) name: String,
}

impl Part {
    /// Where it is in `files`: in the file that it came in, or else in any other.
    pub(crate) fn find<'a>(&self, files: &'a Files) -> Option<Found<'a>> {
        places_for(files, &self.file).find_map(|(file, source)| {
            let place = locate(source, &self.name).ok()?;
            Some(Found {
                file,
                source,
                place,
            })
        })
    }

    /// Whether its body in `files` is still the starter's, comments aside.
    pub(crate) fn is_untouched(&self, files: &Files) -> bool {
        let starter = format!("{{\n{}\n}}", self.starter);
        self.find(files)
            .is_some_and(|found| source::same_code(found.body(), &starter))
    }
}

impl Chapter {
    /// Whether nothing has been written for the first step.
    pub(crate) fn is_blank(&self, yours: &Files) -> Result<bool> {
        if self.id.is_project() {
            let code = |files: &Files| {
                let code = files.iter().filter(|(name, _)| name.starts_with("src/"));
                Files::from_iter(code.map(|(name, bytes)| (name.clone(), bytes.clone())))
            };
            return Ok(!is_edited(&code(&self.stage(0)?), &code(yours)));
        }
        let first = &self.steps[0].parts;
        Ok(first.iter().all(|function| function.is_untouched(yours)))
    }

    /// Those of a step's functions that `test` calls, or all of them if it calls none.
    pub(crate) fn tested_by(&self, step: usize, test: &str) -> Result<Vec<&Part>> {
        let all = Vec::from_iter(self.steps.get(step).into_iter().flat_map(|it| &it.parts));
        if all.len() < 2 {
            return Ok(all);
        }
        let tests = self.tests()?;
        let calls = tests.iter().filter(|it| it.name == test);
        let calls = Vec::from_iter(calls.flat_map(|test| &test.calls));
        let mut called = all.clone();
        called.retain(|function| calls.iter().any(|call| function.is_called(call)));
        Ok(if called.is_empty() { all } else { called })
    }

    /// What differs between `base` and `yours` in the library, outside the steps.
    /// Whatever the learner has only added is left out.
    pub(crate) fn changes(&self, base: &Files, yours: &Files) -> Vec<Change> {
        let mut changes = Vec::new();
        for (file, source) in places_for(base, "src/lib.rs") {
            if self.id.is_project() || yours.get(file) == base.get(file) {
                continue;
            }
            let given = items(source).unwrap_or_default();
            let mut given = Vec::from_iter(given.iter());
            given.retain(|item| {
                item.kind == Kind::Behaviour && self.parts().all(|step| step.name != item.name)
            });
            for (file, source) in places_for(yours, file) {
                if given.is_empty() {
                    break;
                }
                for item in items(source).unwrap_or_default().iter() {
                    if let Some(index) = given.iter().position(|it| it.name == item.name)
                        && given.remove(index).code != item.code
                    {
                        let (file, line, name) = (file.to_string(), item.line, item.name.clone());
                        changes.push(Change { file, line, name });
                    }
                }
            }
        }
        changes
    }

    /// The edits that could break the game's program or an example, and not the checks: each
    /// changed file without its comments, its layout and the bodies of its steps.
    pub(crate) fn edits_beyond_checks(&self, base: &Files, yours: &Files) -> Files {
        let outline = |files: &Files, name: &String| {
            let mut text = String::from_utf8_lossy(files.get(name)?).into_owned();
            for function in self.parts().filter(|function| function.file == *name) {
                if let Ok(place) = locate(&text, &function.name)
                    && text[place.whole].starts_with("fn")
                {
                    text.replace_range(place.body, "{}");
                }
            }
            let code = source::tokens(&text).filter(|_| is_library(name));
            Some(code.unwrap_or(text))
        };
        let mut changed = BTreeSet::from_iter(base.keys().chain(yours.keys()));
        changed.retain(|name| !name.ends_with(".png") && base.get(*name) != yours.get(*name));
        let mut edits = Files::new();
        // The program that a project comes with needs only `app`, and so do its checks.
        let is_data = |name: &str| name.ends_with(".txt") || name.starts_with(MEASURED);
        if self.id.is_project() && changed.iter().all(|it| is_library(it) || is_data(it)) {
            return edits;
        }
        for name in changed {
            let now = outline(yours, name);
            if now != outline(base, name) {
                edits.insert(name.clone(), now.unwrap_or_default().into());
            }
        }
        edits
    }
}

impl Part {
    /// Whether `call`, which is a last name or such as `Table::new`, is its own.
    fn is_called(&self, call: &str) -> bool {
        self.name == call || self.name.rsplit("::").next() == Some(call)
    }
}

/// Whether this file of a package is part of its library.
pub(crate) fn is_library(file: &str) -> bool {
    file.starts_with("src/") && !file.starts_with("src/bin/") && file != "src/main.rs"
}

/// Whether `yours` differs from `base` by more than rustfmt could have done.
pub(crate) fn is_edited(base: &Files, yours: &Files) -> bool {
    let text = |bytes: &[u8]| without_layout(&String::from_utf8_lossy(bytes));
    let differs = |((name, base), yours): ((&String, &Vec<u8>), &Vec<u8>)| {
        base != yours && !(name.ends_with(".rs") && text(base) == text(yours))
    };
    !base.keys().eq(yours.keys()) || base.iter().zip(yours.values()).any(differs)
}

/// The file of `yours` that holds most of what `base` had in `file`, which `yours` lacks.
pub(crate) fn moved_to<'a>(base: &Files, yours: &'a Files, file: &str) -> Option<&'a str> {
    let names = |source: &str| {
        let items = items(source).unwrap_or_default();
        Vec::from_iter(
            items
                .iter()
                .map(|item| item.name.clone())
                .filter(|name| !name.is_empty()),
        )
    };
    let text = |name: &str| str::from_utf8(base.get(name)?).ok();
    let wanted = names(text(file).filter(|_| file.ends_with(".rs"))?);
    let gains = places_for(yours, file).map(|(other, source)| {
        let had = text(other).map(names).unwrap_or_default();
        let mut gained = names(source);
        gained.retain(|name| wanted.contains(name) && !had.contains(name));
        (gained.len(), other)
    });
    let (count, other) = gains.max()?;
    (count > 0).then_some(other)
}
