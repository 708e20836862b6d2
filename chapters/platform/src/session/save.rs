//! A saved game: the text that it is by now, and the form in which hosts store it.

use super::script::texts::{InQuotes, split_texts};
use crate::{App, Error, Result};

/// In bytes. A browser has about 5 MB for all the games of a site.
pub(crate) const LARGEST_SAVE: usize = 256 * 1024;
const FORMAT: u64 = 1;

pub(crate) struct Save {
    is_kept: bool,
    exists: bool,
    text: String,
    /// Whether a host has yet to take `text`.
    is_news: bool,
}

impl Save {
    pub fn new(app: &App) -> Self {
        Self {
            is_kept: app.keeps_save(),
            exists: false,
            // The first may come late, and should not have to allocate.
            text: String::with_capacity(if app.keeps_save() { 4096 } else { 0 }),
            is_news: false,
        }
    }

    pub fn text(&self) -> Option<&str> {
        self.exists.then_some(&self.text)
    }

    /// Takes a save from outside the game. If it differs, it is nothing for a host to store.
    pub fn set(&mut self, text: Option<&str>) {
        if text != self.text() {
            (self.exists, self.is_news) = (text.is_some(), false);
            self.text.clear();
            self.text += text.unwrap_or_default();
        }
    }

    /// Takes what the game has saved.
    pub fn replace(&mut self, text: &str, is_replay: bool) -> Result<()> {
        if !self.is_kept {
            return Err(Error::new(
                "the game calls `Tick::save`, so its app must come from `App::with_save`, not `App::new`",
            ));
        }
        check_size(text)?;
        if Some(text) != self.text() {
            self.set(Some(text));
            self.is_news = !is_replay;
        }
        Ok(())
    }

    pub fn take_news(&mut self) -> Option<&str> {
        std::mem::take(&mut self.is_news).then_some(&self.text)
    }
}

pub(crate) fn check_size(text: &str) -> Result<()> {
    match text.len() {
        0..=LARGEST_SAVE => Ok(()),
        size => Err(Error::new(format!(
            "a saved game may be {LARGEST_SAVE} bytes (256 KiB) at most, and this one is {size}"
        ))),
    }
}

/// What a file, or a browser's storage, holds. It is two lines: `format 1`, then `saved "TEXT"` as
/// in a script. So one that is cut short is known by its missing quote.
#[derive(Debug, PartialEq)]
pub(crate) enum Stored {
    Text(String),
    Damaged,
    /// It has this format, which a later release wrote.
    Newer(u64),
}

impl Stored {
    pub fn write(text: &str) -> String {
        format!("format {FORMAT}\nsaved {}\n", InQuotes(text))
    }

    pub fn read(stored: &str) -> Self {
        let mut lines = (stored.split(['\n', '\r']).map(str::trim)).filter(|line| !line.is_empty());
        let format = lines.next().and_then(|line| line.strip_prefix("format"));
        match format.and_then(|format| format.trim().parse().ok()) {
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => return Self::Newer(format),
            _ => return Self::Damaged,
        }
        let (Some(Ok((rest, mut texts))), None) = (lines.next().map(split_texts), lines.next())
        else {
            return Self::Damaged;
        };
        match texts.pop() {
            Some(text)
                if rest.split_whitespace().eq(["saved", "\""]) && check_size(&text).is_ok() =>
            {
                Self::Text(text)
            }
            _ => Self::Damaged,
        }
    }
}
