//! Keeping a language's catalogues in step with the English. `tests/languages/README.md` says how.

mod find;
mod literals;

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Result, ensure};

use crate::check::{COMMAS, Outcome};
use crate::course::{Chapter, Course};
use crate::language::wording::Kind;
use crate::language::{CHECKS, Entry, Language, TOOL, Wording, read_entries};
use crate::system::files;
use find::{Found, Message, is_prose};

const HEADER: &str = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";

/// Something that a catalogue lacks, or has wrong.
pub struct Gap {
    /// The catalogue, from the checkout's top.
    pub file: String,
    /// What kind of gap it is.
    pub kind: GapKind,
    /// The English, or what is wrong.
    pub text: String,
}

/// The kinds of [`Gap`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GapKind {
    /// The source has a message that is not translated. It shows in English.
    Missing,
    /// The catalogue translates English that the source does not have.
    Stale,
    /// A translation, or a check's sentence, cannot be used. Only this kind fails a test.
    Faulty,
}

/// One line.
impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = format!("{:?}", self.kind).to_lowercase();
        write!(f, "{}: {kind}: {}", self.file, self.text.replace('\n', " "))
    }
}

/// The name of every catalogue that a language needs: `tool`, `checks`, `chapter01` and so on.
pub fn catalogues(course: &Course) -> Vec<String> {
    let chapters = course.order.iter().map(|id| id.name());
    [TOOL, CHECKS]
        .map(String::from)
        .into_iter()
        .chain(chapters)
        .collect()
}

/// Every message that is missing, stale or faulty in `language`.
pub fn gaps(course: &Course, language: Language) -> Result<Vec<Gap>> {
    let mut gaps = Vec::new();
    if language != Language::ENGLISH {
        for name in catalogues(course) {
            gaps.extend(Sheet::read(course, language, &name)?.gaps());
        }
    }
    Ok(gaps)
}

/// Writes one catalogue afresh, in the order of the source, and gives its gaps. A missing message
/// gets an empty entry with a note, and stale entries go last. No translation is dropped.
pub fn update(course: &Course, language: Language, name: &str) -> Result<Vec<Gap>> {
    let sheet = Sheet::read(course, language, name)?;
    // Writing it would lose what could not be read.
    if !sheet.unread.is_empty() {
        return Ok(sheet.gaps());
    }
    files::write(&course.root.join(&sheet.file), sheet.text().as_bytes())?;
    Ok(Sheet::read(course, language, name)?.gaps())
}

/// A catalogue, beside what the source has for it.
struct Sheet {
    file: String,
    found: Found,
    entries: Vec<Entry>,
    unread: Vec<usize>,
}

fn is_for(entry: &Entry, message: &Message) -> bool {
    entry.english == message.english && entry.context == message.context
}

impl Sheet {
    fn read(course: &Course, language: Language, name: &str) -> Result<Sheet> {
        ensure!(language != Language::ENGLISH, "English has no catalogues");
        let (found, name) = match name {
            TOOL => (find::of_the_tool(&course.root)?, name.to_string()),
            CHECKS => (find::of_the_library(&course.root)?, name.to_string()),
            _ => {
                let chapter = course.chapter(course.id(name)?)?;
                (find::of_a_chapter(&chapter)?, chapter.name)
            }
        };
        let file = language.catalogue_file(&name);
        let path = course.root.join(&file);
        let text = path.exists().then(|| files::read_text(&path)).transpose()?;
        let (mut entries, unread) = read_entries(&text.unwrap_or_default());
        entries.retain(|it| !it.translation.is_empty());
        Ok(Sheet {
            file,
            found,
            entries,
            unread,
        })
    }

    /// The entries that no message uses.
    fn stale(&self) -> impl Iterator<Item = &Entry> {
        let is_first =
            |entry: &Entry, message| self.entry(message).is_some_and(|it| it.line == entry.line);
        self.entries.iter().filter(move |entry| {
            let mut messages = self.found.messages.iter();
            !messages.any(|it| is_for(entry, it) && is_first(entry, it))
        })
    }

    fn entry(&self, message: &Message) -> Option<&Entry> {
        self.entries.iter().find(|it| is_for(it, message))
    }

    fn gaps(&self) -> Vec<Gap> {
        let mut gaps = Vec::new();
        let mut add = |kind, text| {
            let file = self.file.clone();
            gaps.push(Gap { file, kind, text });
        };
        for fault in &self.found.faults {
            add(GapKind::Faulty, fault.clone());
        }
        for line in &self.unread {
            let text = format!("line {line} cannot be read. Inside quotes, write \\\" and \\\\");
            add(GapKind::Faulty, text);
        }
        for message in &self.found.messages {
            match self.entry(message).map(|it| (it.line, fault(it, message))) {
                None => add(GapKind::Missing, message.english.clone()),
                Some((line, Some(fault))) => add(GapKind::Faulty, format!("line {line} {fault}")),
                Some(_) => {}
            }
        }
        for entry in self.stale() {
            add(GapKind::Stale, entry.english.clone());
        }
        gaps
    }

    fn text(&self) -> String {
        let mut text = HEADER.to_string();
        for message in &self.found.messages {
            let empty = Entry {
                context: message.context.clone(),
                english: message.english.clone(),
                ..Entry::default()
            };
            text += &match self.entry(message) {
                Some(entry) => format!("\n{entry}"),
                None => format!("\n#. {}\n{empty}", message.note),
            };
        }
        for entry in self.stale() {
            text += &format!("\n# Stale: take what is of use, and delete it.\n{entry}");
        }
        text
    }
}

/// Why a translation cannot be used.
fn fault(entry: &Entry, message: &Message) -> Option<&'static str> {
    let names = |text: &str| text.split(COMMAS).count();
    if !entry.has_the_same_blanks() {
        Some("must have the same {blanks} as its English")
    } else if message.is_heading && names(&entry.english) != names(&entry.translation) {
        Some("heads a column, and must have as many commas as its English")
    } else {
        None
    }
}

/// All that translators are given for a chapter's verdicts.
pub struct Listed(BTreeSet<String>);

impl Listed {
    /// The messages of the chapter, and of the check library.
    pub fn of(chapter: &Chapter) -> Result<Listed> {
        let found = [
            find::of_a_chapter(chapter)?,
            find::of_the_library(&chapter.root)?,
        ];
        let messages = found.into_iter().flat_map(|it| it.messages);
        Ok(Listed(messages.map(|it| it.english).collect()))
    }

    /// The words of a real outcome that no translator is given, and that would stay English.
    pub fn strays(&self, outcome: &Outcome) -> Vec<String> {
        let wordings = match outcome {
            Outcome::Passed(review) => &review.wordings[..],
            Outcome::Failed(failure) => &failure.wordings,
            Outcome::DoesNotCompile(_) => &[],
        };
        wordings
            .iter()
            .flat_map(|(_, it)| self.strays_in(it))
            .collect()
    }

    fn strays_in(&self, wording: &Wording) -> Vec<String> {
        let text = &wording.text;
        let is_stray = wording.kind != Kind::AsIs && is_prose(text) && !self.0.contains(text);
        let parts = wording.parts.iter().flat_map(|it| self.strays_in(it));
        parts.chain(is_stray.then(|| text.clone())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_were_joined_by_hand_are_strays() {
        let listed = Listed(["a {kind} on tick {tick}".to_string()].into());
        let strays = |kind, text| {
            let parts = vec![Wording::of(kind, text), Wording::of(Kind::Plain, "60")];
            listed.strays_in(&Wording::new(
                Kind::Template,
                "a {kind} on tick {tick}",
                parts,
            ))
        };
        assert_eq!(strays(Kind::Plain, "crow, as before"), ["crow, as before"]);
        assert!(strays(Kind::AsIs, "the learner's error").is_empty());
        assert!(strays(Kind::Plain, "died:pipe").is_empty());
        assert!(strays(Kind::Plain, "(0,0 10x10)").is_empty());
    }
}
