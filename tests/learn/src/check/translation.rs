//! What a check said, in another language. The check itself knows of none.

use std::sync::Arc;

use super::outcome::Wordings;
use super::{Failure, Label, Outcome};
use crate::code::text::padded;
use crate::course::Chapter;
use crate::language::wording::{Kind, blanks};
use crate::language::{CHECKS, Catalogue, Language, Wording, fill, join};

/// What may stand between the names of a translated heading, such as "landed, top, speed".
pub(crate) const COMMAS: [char; 3] = [',', '，', '、'];

/// A chapter's catalogue, and then that of the check library.
pub(super) struct Translator([Arc<Catalogue>; 2]);

impl Translator {
    pub(super) fn of(chapter: &Chapter, language: Language) -> Translator {
        Translator([&chapter.name, CHECKS].map(|name| language.catalogue(&chapter.root, name)))
    }

    /// One of the texts that a check wrote down.
    pub(super) fn tell(&self, english: &str, wordings: &Wordings) -> String {
        match wordings.iter().find(|(text, _)| text == english) {
            Some((_, wording)) => self.words(wording).trim_end().to_string(),
            None => self.find(english).to_string(),
        }
    }

    fn find<'a>(&'a self, english: &'a str) -> &'a str {
        let found = self.0.iter().find_map(|it| it.find("", english));
        found.unwrap_or(english)
    }

    fn words(&self, wording: &Wording) -> String {
        let parts = Vec::from_iter(wording.parts.iter().map(|part| self.words(part)));
        let (english, text) = (&wording.text, self.find(&wording.text));
        match wording.kind {
            Kind::AsIs => english.clone(),
            Kind::Plain => text.to_string(),
            Kind::Padded(width) => padded(text, width),
            Kind::Separator => join(&parts, text),
            Kind::Template => fill(text, &|name| {
                let index = blanks(english).iter().position(|it| *it == name);
                (index.and_then(|index| parts.get(index).cloned())).unwrap_or_default()
            }),
            Kind::Name(index) => match Vec::from_iter(text.split(COMMAS)) {
                names if names.len() == english.split(", ").count() => names[index].trim().into(),
                _ => wording.english(),
            },
        }
    }

    fn translate(&self, failure: &mut Failure) {
        let results = |details: &[(Label, String)]| {
            let find = |label| {
                details
                    .iter()
                    .find(|it| it.0 == label)
                    .map(|it| it.1.clone())
            };
            find(Label::Expected).zip(find(Label::Yours))
        };
        let mut details = failure.details.clone();
        for (label, text) in &mut details {
            if label.is_worded() || *label == Label::Failed {
                *text = self.tell(text, &failure.wordings);
            }
        }
        // Two words with one translation must not hide the very difference that fails.
        if results(&details).is_some_and(|(expected, yours)| expected == yours) {
            for (told, english) in details.iter_mut().zip(&failure.details) {
                if [Label::Expected, Label::Yours].contains(&told.0) {
                    told.1.clone_from(&english.1);
                }
            }
        }
        failure.details = details;
        failure.rule = self.tell(&failure.rule, &failure.wordings);
    }
}

impl Outcome {
    /// Puts the rule, the case and the results of one of `chapter`'s checks into `language`.
    pub fn translate(&mut self, chapter: &Chapter, language: Language) {
        if language == Language::ENGLISH {
            return;
        }
        match self {
            Outcome::DoesNotCompile(_) => {}
            Outcome::Failed(failure) => Translator::of(chapter, language).translate(failure),
            Outcome::Passed(review) => {
                for sentence in &mut review.unjudged {
                    *sentence = Translator::of(chapter, language).tell(sentence, &review.wordings);
                }
            }
        }
    }
}
