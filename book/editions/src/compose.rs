//! Puts a page together from the English one and its translation.

use anyhow::Result;

use crate::compare::still_fits;
use crate::edition::Edition;
use crate::markdown::{INCLUDE, escaped, resolve};
use crate::sections::{Section, Translation, split};
use crate::words::Words;

const STALE: &str = "The English of this section has changed since it was translated.";
const CHANGED: &str =
    "This section has changed since it was translated, so it is shown in English.";
const MISSING: &str = "This section has not been translated yet.";
const MISSING_PAGE: &str = "This page has not been translated yet.";
const LINK: &str = "Read it in the English edition";

/// The words that a page may gain here.
pub const NOTICES: [&str; 5] = [STALE, CHANGED, MISSING, MISSING_PAGE, LINK];

impl Edition {
    /// A page's Markdown, as mdBook is to see it in the place of the English.
    pub fn compose(&self, page: &str, words: &Words) -> Result<String> {
        let text = self.english(page)?;
        let (before, sections) = split(&text);
        let translated = self.translated_sections(page)?;
        let say = |english: &str| escaped(words.get(english).map_or(english, |it| it));
        let address = "../".repeat(page.split('/').count()) + page.trim_end_matches(".md");

        let mut composed = before.to_string();
        for (index, english) in sections.iter().enumerate() {
            let (ours, notice) = match english.translation_in(&translated) {
                Translation::Current(ours) => (Some(ours), None),
                Translation::Stale(ours) if still_fits(english, ours) => (Some(ours), Some(STALE)),
                Translation::Stale(_) => (None, Some(CHANGED)),
                Translation::Missing if translated.is_empty() => {
                    (None, (index == 0).then_some(MISSING_PAGE))
                }
                Translation::Missing => (None, Some(MISSING)),
            };
            let Section { title, body, .. } = ours.unwrap_or(english);
            let shown = Section {
                title: title.clone(),
                ..english.clone()
            };
            composed += &shown.heading(if ours.is_some() { "" } else { " lang=en" });
            if let Some(notice) = notice {
                let link = format!(
                    r#"<a href="{address}.html#{}" hreflang="en">{}</a>"#,
                    english.id,
                    say(LINK)
                );
                composed += &format!("\n\n<p class=\"untranslated\">{} {link}</p>", say(notice));
            }
            composed += &format!("\n\n{body}\n\n");
        }
        self.with_own_includes(page, &composed)
    }

    fn translated_sections(&self, page: &str) -> Result<Vec<Section>> {
        Ok(split(&self.read(&self.file(page))?.unwrap_or_default()).1)
    }

    /// Fills in each include that this edition has its own words for. mdBook fills in the rest.
    fn with_own_includes(&self, page: &str, text: &str) -> Result<String> {
        let (mut filled, mut from) = (String::new(), 0);
        for found in INCLUDE.captures_iter(text) {
            let (Some(whole), Some(own)) = (found.get(0), self.own_include(page, &found[1])?)
            else {
                continue;
            };
            filled += &text[from..whole.start()];
            filled += own.trim_end();
            from = whole.end();
        }
        Ok(filled + &text[from..])
    }

    fn own_include(&self, page: &str, target: &str) -> Result<Option<String>> {
        let file = resolve(page, target);
        match (file.strip_prefix("diagrams/"), file.split_once(':')) {
            (Some(diagram), None) => self.diagram(diagram).map(Some),
            (None, None) if file.starts_with("figures/") => self.read(&self.file(&file)),
            (None, Some((other, anchor))) if self.pages()?.iter().any(|it| it == other) => {
                self.part_of(other, anchor)
            }
            _ => Ok(None),
        }
    }

    /// The lines that an anchor marks in another page, unless their translation is stale.
    fn part_of(&self, page: &str, anchor: &str) -> Result<Option<String>> {
        let translated = self.translated_sections(page)?;
        let part = split(&self.english(page)?).1.iter().find_map(|english| {
            let Translation::Current(ours) = english.translation_in(&translated) else {
                return None;
            };
            let (_, rest) = ours
                .body
                .split_once(&format!("<!-- ANCHOR: {anchor} -->\n"))?;
            Some(
                rest.split_once(&format!("<!-- ANCHOR_END: {anchor} -->"))?
                    .0
                    .to_string(),
            )
        });
        Ok(part)
    }
}
