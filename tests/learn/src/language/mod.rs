//! Which language the learner reads. `tests/languages/README.md` says how a message is translated.

mod catalogue;
mod fill;
#[path = "../../../checks/src/wording.rs"]
pub(crate) mod wording;

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Context, Result};

use crate::course::layout;
use crate::words;
pub(crate) use catalogue::{Catalogue, Entry, read_entries};
pub(crate) use fill::{fill, join};
pub(crate) use wording::Wording;

/// The catalogue of the tool's own sentences.
pub(crate) const TOOL: &str = "tool";
/// The catalogue of the library that checks are written with.
pub(crate) const CHECKS: &str = "checks";

const VARIABLE: &str = "FLEDGLING_LANG";

/// The language of this command, and the checkout that has its catalogues.
static SPOKEN: OnceLock<(Language, PathBuf)> = OnceLock::new();

/// A language that `cargo learn` speaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language {
    /// Such as `zh-CN`: the name of its folders, and what follows `--lang`.
    pub tag: &'static str,
    /// What its own readers call it.
    own_name: &'static str,
    /// Its names, in small letters. A `*` stands for any ending.
    names: &'static [&'static str],
}

impl Language {
    /// The language of the source, which has no catalogues.
    pub const ENGLISH: Language = Language::new("en", "English", &["en", "en-*"]);

    /// Every language, with English first.
    pub const ALL: &[Language] = &[
        Language::ENGLISH,
        Language::new(
            "zh-CN",
            "简体中文",
            &["zh", "zh-cn", "zh-sg", "zh-hans", "zh-hans-*"],
        ),
    ];

    const fn new(
        tag: &'static str,
        own_name: &'static str,
        names: &'static [&'static str],
    ) -> Language {
        Language {
            tag,
            own_name,
            names,
        }
    }

    /// The language that `zh-CN`, `zh_CN.UTF-8` or `zh-Hans` names.
    pub fn named(name: &str) -> Option<Language> {
        let name = name.split(['.', '@']).next()?.trim();
        let name = name.to_lowercase().replace('_', "-");
        let is_it = |known: &&str| match known.strip_suffix('*') {
            Some(start) => name.starts_with(start),
            None => name == *known,
        };
        let mut all = Language::ALL.iter().copied();
        all.find(|language| language.names.iter().any(is_it))
    }

    /// The file, from the checkout's top, of the catalogue `tool`, `checks` or such as `chapter12`.
    pub fn catalogue_file(self, name: &str) -> String {
        format!("{}/{}/{name}.po", layout::LANGUAGES, self.tag)
    }

    /// That catalogue, which is read when it is first needed. One that cannot be read is empty, so
    /// its messages show in English.
    pub(crate) fn catalogue(self, checkout: &Path, name: &str) -> Arc<Catalogue> {
        static READ: Mutex<BTreeMap<PathBuf, Arc<Catalogue>>> = Mutex::new(BTreeMap::new());
        if self == Language::ENGLISH {
            return Arc::default();
        }
        let mut read = READ.lock().expect("a thread panicked");
        let file = read.entry(checkout.join(self.catalogue_file(name)));
        let load =
            |file: &PathBuf| Catalogue::new(&std::fs::read_to_string(file).unwrap_or_default());
        file.or_insert_with_key(|file| Arc::new(load(file))).clone()
    }
}

/// How the language was chosen.
pub(crate) enum Chosen {
    /// A later command will speak it too.
    AsUsual,
    /// A later command needs the same `--lang`.
    ByFlag(Language),
}

/// Sets the language of this command: what was `asked` for, or the variable's, or the system's.
pub(crate) fn choose(checkout: &Path, asked: Option<&str>) -> Result<Chosen> {
    let variable = env::var_os(VARIABLE).unwrap_or_default();
    let variable = Some(variable.to_string_lossy()).filter(|it| !it.trim().is_empty());
    let of_the_system = || Language::named(&sys_locale::get_locale()?);
    let of_the_system = || of_the_system().unwrap_or(Language::ENGLISH);
    let usual = match &variable {
        Some(name) => Language::named(name),
        None => Some(of_the_system()),
    };
    let language = asked.and_then(Language::named).or(usual);
    let language = language.unwrap_or_else(of_the_system);
    _ = SPOKEN.set((language, checkout.to_path_buf()));

    let named = asked.map(|name| ("--lang", name));
    if let Some((source, name)) = named.or(variable.as_deref().map(|name| (VARIABLE, name))) {
        Language::named(name).with_context(|| words::unknown_language(source, name, choices()))?;
    }
    Ok(match usual == Some(language) {
        true => Chosen::AsUsual,
        false => Chosen::ByFlag(language),
    })
}

/// How to ask for each language, for a learner who may not be able to read the words around it.
pub(crate) fn choices() -> String {
    let choice = |it: &Language| format!("`--lang {}` ({})", it.tag, it.own_name);
    words::series(&Vec::from_iter(Language::ALL.iter().map(choice)))
}

/// The learner's language. In a program other than `cargo learn`, it is English.
pub(crate) fn current() -> Language {
    SPOKEN.get().map_or(Language::ENGLISH, |it| it.0)
}

/// The tool's own sentences in that language.
pub(crate) fn tool() -> Arc<Catalogue> {
    let spoken = SPOKEN.get();
    spoken.map_or_else(Arc::default, |(it, checkout)| it.catalogue(checkout, TOOL))
}
