//! The words around the pages: the contents, and those of the theme, the players and the labs.
//! A catalogue is a JSON object keyed by the English, so words that change are simply missing.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex_lite::Regex;

use crate::compare::{differences, number_faults};
use crate::compose::NOTICES;
use crate::edition::Edition;
use crate::markdown::pattern;
use crate::report::Report;

/// Translations by their English.
pub type Words = BTreeMap<String, String>;

const HOST: &str = "chapters/platform/web";
/// The folders of the book's own scripts.
const SCRIPTS: [&str; 2] = ["book/theme", "book/player/web"];

static SAID: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\bsay\(\s*("(?:[^"\\]|\\.)*")"#));
/// What a game calls a key or its ending, which the book's player shows beside it.
static NAMED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"\.(?:action\([\w:]+,|over\()\s*("[^"\\]*")"#));
static TITLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)\[(.*)\]\(|\n# (.*)$"));
static BLANK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\w+\}|</?\w+>"));

impl Edition {
    /// The web host's catalogue, which an exported page holds too.
    fn host_catalogue(&self) -> String {
        format!("{HOST}/words/{}.json", self.language)
    }

    fn catalogue(&self, file: &str) -> Result<Words> {
        let text = self.read(file)?.unwrap_or("{}".into());
        serde_json::from_str(&text).with_context(|| format!("in {file}"))
    }

    /// Every translation that a page of the book may need.
    pub fn words(&self) -> Result<Words> {
        let mut words = self.catalogue(&self.host_catalogue())?;
        words.extend(self.catalogue(&self.file("words.json"))?);
        words.retain(|_, translated| !translated.is_empty());
        Ok(words)
    }

    /// The strings that a pattern finds in a folder's files.
    fn strings_in(&self, folder: &str, ending: &str, pattern: &Regex) -> Result<BTreeSet<String>> {
        let mut strings = BTreeSet::new();
        for name in self.names_under(folder, ending)? {
            strings.extend(strings_in(
                &self.read(&format!("{folder}/{name}"))?.unwrap_or_default(),
                pattern,
            ));
        }
        Ok(strings)
    }

    fn english_of_the_book(&self) -> Result<BTreeSet<String>> {
        let mut english = BTreeSet::from(NOTICES.map(String::from));
        for folder in SCRIPTS {
            english.extend(self.strings_in(folder, ".js", &SAID)?);
        }
        english.extend(strings_in(
            &self.read("book/player/head.hbs")?.unwrap_or_default(),
            &SAID,
        ));
        for page in self.pages()? {
            let game = format!("chapters/{}/src", page.trim_end_matches(".md"));
            if page.starts_with("chapter") || page.starts_with("project") {
                english.extend(self.strings_in(&game, ".rs", &NAMED)?);
            }
        }
        let summary = self.english("SUMMARY.md")?;
        let titles = TITLE
            .captures_iter(&summary)
            .filter_map(|it| it.get(1).or(it.get(2)));
        english.extend(titles.map(|it| it.as_str().to_string()));
        Ok(english)
    }

    pub(crate) fn check_words(&self, report: &mut Report) -> Result<()> {
        let host = self.strings_in(HOST, ".js", &SAID)?;
        let book = &self.english_of_the_book()? - &host;
        for (file, wanted) in [
            (self.host_catalogue(), host),
            (self.file("words.json"), book),
        ] {
            let mut words = self.catalogue(&file)?;
            for english in wanted {
                let Some(translated) = words.remove(&english).filter(|it| !it.is_empty()) else {
                    report.note(&file, None, format!("missing: {english:?}"));
                    continue;
                };
                let [theirs, ours] = [&english, &translated]
                    .map(|it| BLANK.find_iter(it).map(|it| it.as_str().into()).collect());
                for fault in [
                    differences("placeholder", &theirs, &ours),
                    number_faults(&english, &translated),
                ]
                .concat()
                {
                    report.fault(&file, None, format!("{english:?}: {fault}"));
                }
            }
            for english in words.keys() {
                report.note(&file, None, format!("not in the English: {english:?}"));
            }
        }
        Ok(())
    }
}

/// The pattern's group is a string in double quotes.
fn strings_in(source: &str, pattern: &Regex) -> Vec<String> {
    let strings = pattern
        .captures_iter(source)
        .map(|it| serde_json::from_str(&it[1]));
    strings.filter_map(Result::ok).collect()
}
