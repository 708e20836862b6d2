//! mdBook takes a theme only from inside a book's folder, so an edition gets the English one's afresh at each build.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};

use crate::edition::Edition;
use crate::words::Words;

const THEME: &str = "book/theme";

impl Edition {
    /// Fills the edition's `theme` folder. The English book's added scripts are joined into one file, after the
    /// edition's words, and so are its style sheets: a new one then needs no line in the edition's `book.toml`.
    pub(crate) fn write_theme(&self, words: &Words) -> Result<()> {
        let mut files = BTreeMap::new();
        for name in self.names_under(THEME, "")? {
            let bytes = fs::read(self.root.join(THEME).join(&name));
            files.insert(
                name.clone(),
                bytes.with_context(|| format!("cannot read {THEME}/{name}"))?,
            );
        }

        let config = self.read("book/book.toml")?.unwrap_or_default();
        let config: toml::Value = toml::from_str(&config).context("in book/book.toml")?;
        let words = format!(
            "\"use strict\";\nwindow.WORDS = {};\n",
            serde_json::to_string(words)?
        );
        for (kind, first) in [("js", words), ("css", String::new())] {
            let key = format!("additional-{kind}");
            let list = ["output", "html", &key]
                .iter()
                .try_fold(&config, |table, key| table.get(key));
            let mut joined = first.into_bytes();
            for file in list.and_then(toml::Value::as_array).into_iter().flatten() {
                let part = file
                    .as_str()
                    .and_then(|it| files.remove(it.strip_prefix("theme/")?));
                joined.extend(part.with_context(|| {
                    format!("book/book.toml names {file}, which is not in {THEME}")
                })?);
                joined.push(b'\n');
            }
            files.insert(format!("edition.{kind}"), joined);
        }

        let folder = format!("book/{}/theme", self.language);
        for old in self.names_under(&folder, "")? {
            if !files.contains_key(&old) {
                fs::remove_file(self.root.join(&folder).join(&old))
                    .with_context(|| format!("cannot remove {folder}/{old}"))?;
            }
        }
        files
            .iter()
            .try_for_each(|(name, bytes)| self.write(&format!("{folder}/{name}"), bytes))
    }
}
