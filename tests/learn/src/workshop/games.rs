//! The learner's own games. No update or reset touches one.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, bail, ensure};
use toml_edit::{Item, table, value};

use super::update::{NEWER, handout_at};
use super::{BACKUPS, Workshop};
use crate::check::MEASURED;
use crate::code::manifest::{self, at, entries};
use crate::code::source::{renamed, retitled, with_after_app, without_anchors};
use crate::course::{Course, Id, layout};
use crate::language::Language;
use crate::system::files::{self, Files};
use crate::system::paths::shown;
use crate::words;

const SHOWN_ID: &str = r#".id("my-game-3f9a1c2e7b5d")"#;
const LONGEST_NAME: usize = 64;

/// Names that Rust, cargo, Windows or the workshop has a use for.
const RESERVED: &[&str] = &[
    "alloc",
    "core",
    "gen",
    "proc_macro",
    "std",
    "test",
    "build",
    "deps",
    "examples",
    "incremental",
    "target",
    "aux",
    "con",
    "nul",
    "prn",
    BACKUPS,
    NEWER,
];

/// The name of the package's library, which is also what tells two names apart on any disk.
fn library(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

/// Refuses a name that a new game cannot have in any workshop.
pub(crate) fn check_name(course: &Course, name: &str) -> Result<()> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    ensure!(
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(is_allowed)
            && name.len() <= LONGEST_NAME,
        words::not_a_crates_name(name, LONGEST_NAME)
    );
    let library = library(name);
    let stem = library.trim_end_matches(|last: char| last.is_ascii_digit());
    let numbered = ["chapter", "project", "check", "check_project", "com", "lpt"];
    let is_reserved = RESERVED.contains(&library.as_str())
        || stem != library && numbered.contains(&stem)
        || syn::parse_str::<syn::Ident>(&library).is_err();
    ensure!(!is_reserved, words::name_is_reserved(name));

    let manifest = files::read_toml(&course.root.join("Cargo.toml"))?;
    let lock = files::read_toml(&course.root.join("Cargo.lock")).unwrap_or_default();
    let packages = lock.get("package").and_then(Item::as_array_of_tables);
    let packages = packages
        .into_iter()
        .flatten()
        .filter(|it| it.contains_key("source"));
    let packages = packages.filter_map(|package| package.get("name")?.as_str());
    let shared = entries(at(&manifest, &["workspace", "dependencies"])).map(|(name, _)| name);
    ensure!(
        !library.starts_with("fledgling_")
            && packages
                .chain(shared)
                .all(|it| self::library(it) != library),
        words::name_is_fledglings(name)
    );
    Ok(())
}

impl Workshop<'_> {
    /// Each folder that holds a package of its own name, and is no chapter. One whose manifest
    /// cannot be read is left out, so that it does not stop the others from building.
    pub(crate) fn games(&self) -> Result<Vec<String>> {
        let mut names = files::names(&self.root)?;
        names.retain(|name| Id::parse(name).is_none() && self.check_game(name).is_ok());
        Ok(names)
    }

    /// Says why `name` is not one of [`Workshop::games`], if it is not.
    pub(crate) fn check_game(&self, name: &str) -> Result<()> {
        let path = self.root.join(name).join("Cargo.toml");
        let manifest = files::read_toml(&path)?;
        let package = at(&manifest, &["package", "name"]).and_then(Item::as_str);
        ensure!(
            package == Some(name),
            words::package_must_be_named(shown(&path), name)
        );
        ensure!(
            !manifest.contains_key("workspace"),
            words::package_must_be_no_workspace(shown(&path))
        );
        Ok(())
    }

    /// Makes a game from the template, or from the learner's copy of a chapter. It gives the
    /// steps of that copy which were undone, and have the book's code in the game.
    pub(crate) fn new_game(&mut self, name: &str, from: Option<Id>) -> Result<Vec<usize>> {
        let names = files::names(&self.root)?;
        if let Some(taken) = names.iter().find(|other| library(other) == library(name)) {
            bail!(words::name_is_taken(name, shown(&self.root.join(taken))));
        }
        let (mut files, undone) = match from.map(|id| self.course.chapter(id)).transpose()? {
            None => (template(self.course)?, Vec::new()),
            Some(chapter) if self.folder(chapter.id).is_dir() => self.working_copy(&chapter)?,
            Some(chapter) => (
                handout_at(&chapter, Language::ENGLISH, chapter.steps.len())?,
                Vec::new(),
            ),
        };
        make_own(&mut files, name)?;
        self.make_folder(&self.root.join(name), &files)?;
        self.update()?;
        Ok(undone)
    }
}

fn template(course: &Course) -> Result<Files> {
    let mut files = files::read_folder(&course.root.join(layout::TEMPLATE))?;
    for bytes in files.values_mut() {
        *bytes = without_anchors(&String::from_utf8_lossy(bytes)).into_bytes();
    }
    // The book shows an id, and each game gets its own.
    if let Some(main) = files.get_mut("src/main.rs") {
        *main = String::from_utf8_lossy(main).replace(SHOWN_ID, "").into();
    }
    Ok(files)
}

/// Gives a package a new name, title and id, and takes out what belongs to its lesson.
fn make_own(files: &mut Files, name: &str) -> Result<()> {
    let manifest = files
        .get("Cargo.toml")
        .with_context(words::has_no_manifest)?;
    let mut manifest = manifest::parse(manifest).with_context(words::manifest_is_unreadable)?;
    let old = at(&manifest, &["package", "name"]).and_then(Item::as_str);
    let old = old.with_context(words::package_has_no_name)?.to_string();

    // A new `RandomState` is the standard library's one stable source of chance.
    let digits = RandomState::new().hash_one(name) >> 16;
    let id = format!(".id(\"{name}-{digits:012x}\")");
    files.retain(|name, _| {
        !name.starts_with("examples/") && name != MEASURED && !files::is_litter(name)
    });
    for (file, bytes) in files.iter_mut().filter(|(file, _)| file.ends_with(".rs")) {
        if let Ok(source) = str::from_utf8(bytes) {
            let mut source = renamed(source, &library(&old), &library(name));
            if file.starts_with("src/") {
                source = retitled(&source, name);
            }
            if file == "src/main.rs" {
                source = with_after_app(&source, &library(name), &id);
            }
            *bytes = source.into_bytes();
        }
    }

    manifest["package"]["name"] = value(name);
    if let Some(package) = manifest["package"].as_table_like_mut() {
        package.remove("description");
        package.remove("license");
    }
    if name.to_lowercase() != name {
        manifest["lib"].or_insert(table())["name"] = value(library(name));
    }
    manifest.remove("example");
    manifest.remove("lints");
    manifest::remove_targets(&mut manifest, "test", &old);
    if let Some(Item::Table(for_tests)) = manifest.get_mut("dev-dependencies") {
        for_tests.retain(|name, _| name == "insta" || manifest::is_used(name, files));
    }
    // For `cargo learn keep`.
    manifest["dev-dependencies"].or_insert(table())["insta"].or_insert(manifest::inherited());
    files.insert("Cargo.toml".into(), manifest.to_string().into());
    Ok(())
}
