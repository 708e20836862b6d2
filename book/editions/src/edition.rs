//! Where an edition's files are.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The English pages, from the checkout's root.
pub const ENGLISH: &str = "book/src";

/// The book in one language other than English.
pub struct Edition {
    /// The checkout's root.
    pub(crate) root: PathBuf,
    /// The language's tag, such as `zh-CN`, which names the edition's folder.
    pub language: String,
}

impl Edition {
    /// The editions of a checkout: each folder of `book/` that has a `book.toml`.
    pub fn all(root: &Path) -> Result<Vec<Self>> {
        let mut editions = Vec::new();
        for entry in fs::read_dir(root.join("book")).context("cannot read book/")? {
            let entry = entry?;
            if entry.path().join("book.toml").is_file() {
                let (root, language) = (root.into(), entry.file_name().to_string_lossy().into());
                editions.push(Self { root, language });
            }
        }
        editions.sort_by(|a, b| a.language.cmp(&b.language));
        Ok(editions)
    }

    /// The edition in this language.
    pub fn of(root: &Path, language: &str) -> Result<Self> {
        let found = Self::all(root)?
            .into_iter()
            .find(|it| it.language == language);
        found.with_context(|| {
            format!("there is no edition {language}: it needs book/{language}/book.toml")
        })
    }

    /// The edition's own version of the file that `name` is in `book/src`.
    pub fn file(&self, name: &str) -> String {
        format!("book/{}/src/{name}", self.language)
    }

    /// A file's text, with no byte-order mark and the same line ends on every system.
    pub(crate) fn read(&self, file: &str) -> Result<Option<String>> {
        match fs::read_to_string(self.root.join(file)) {
            Ok(text) => Ok(Some(
                text.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
            )),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error).with_context(|| format!("cannot read {file}")),
        }
    }

    pub(crate) fn english(&self, name: &str) -> Result<String> {
        let file = format!("{ENGLISH}/{name}");
        self.read(&file)?
            .with_context(|| format!("there is no {file}"))
    }

    /// Leaves a file that already holds these bytes alone, so that `mdbook serve` sees no change.
    pub(crate) fn write(&self, file: &str, bytes: &[u8]) -> Result<()> {
        let path = self.root.join(file);
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        fs::create_dir_all(path.parent().unwrap_or(&self.root))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {file}"))
    }

    /// The files under a folder whose names end so, by their paths from it, less hidden ones.
    pub(crate) fn names_under(&self, folder: &str, ending: &str) -> Result<Vec<String>> {
        let path = self.root.join(folder);
        let mut names = Vec::new();
        if !path.is_dir() {
            return Ok(names);
        }
        for entry in fs::read_dir(path).with_context(|| format!("cannot read {folder}"))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            } else if entry.path().is_dir() {
                let inner = self.names_under(&format!("{folder}/{name}"), ending)?;
                names.extend(inner.iter().map(|inner| format!("{name}/{inner}")));
            } else if name.ends_with(ending) {
                names.push(name);
            }
        }
        names.sort();
        Ok(names)
    }

    /// The English pages, such as `answers/chapter08.md`.
    pub fn pages(&self) -> Result<Vec<String>> {
        let mut pages = self.names_under(ENGLISH, ".md")?;
        pages.retain(|page| page != "SUMMARY.md");
        Ok(pages)
    }

    /// The page that someone means by `chapter08`, or by the path of either version of it.
    pub fn page_named(&self, typed: &str) -> Result<String> {
        let path = typed.replace('\\', "/");
        let name = path.rsplit("src/").next().unwrap_or_default();
        let page = format!("{}.md", name.trim_end_matches(".md"));
        ensure!(
            self.pages()?.contains(&page),
            "there is no page {ENGLISH}/{page}"
        );
        Ok(page)
    }
}
