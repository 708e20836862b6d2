//! The book's other editions and the tool's messages, against the English.

use anyhow::Result;
use fledgling_editions::Edition;
use fledgling_learn::{Course, Language, messages};

use crate::{Checkout, Fault};

/// The file that has the switch's list of languages.
const SWITCH: &str = "book/theme/languages.js";

/// The translators' mistakes in the book's editions, and any language that is only half added.
pub fn edition_faults(checkout: &Checkout) -> Result<Vec<Fault>> {
    let editions = Edition::all(checkout.root())?;
    let mut faults = Vec::new();
    for edition in &editions {
        let found = edition.check()?.faults.into_iter();
        faults.extend(found.map(|it| match it.line {
            Some(line) => Fault::at(&it.file, line, it.message),
            None => Fault::in_file(&it.file, it.message),
        }));

        let tag = &edition.language;
        if !checkout.text(SWITCH)?.contains(&format!("\"{tag}\": ")) {
            faults.push(Fault::in_file(
                SWITCH,
                format!("LANGUAGES needs a line for \"{tag}\""),
            ));
        }
        if Language::ALL.iter().all(|it| it.tag != tag) {
            faults.push(Fault::in_file(
                &format!("book/{tag}/book.toml"),
                "`Language::ALL` does not have this language",
            ));
        }
    }
    Ok(faults)
}

/// A line for each section, label, word and message that is missing, stale, wrong or left over, in any language.
pub fn translation_gaps(checkout: &Checkout) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for edition in Edition::all(checkout.root())? {
        let report = edition.check()?;
        lines.extend(
            report
                .to_do
                .iter()
                .chain(&report.faults)
                .map(ToString::to_string),
        );
    }
    let course = Course::at(checkout.root())?;
    for &language in &Language::ALL[1..] {
        lines.extend(
            messages::gaps(&course, language)?
                .iter()
                .map(ToString::to_string),
        );
    }
    Ok(lines)
}
