//! What there is to translate, found in the source so that nothing new can be missed.

use std::path::Path;

use anyhow::{Context, Result};

use super::literals::{Literal, literals};
use crate::course::{Chapter, layout};
use crate::language::wording::{Piece, blanks, pieces};
use crate::system::files;

/// Their texts are data, or are for a contributor or for plain `cargo test`.
const NOT_SHOWN: [&str; 5] = ["as_is", ".expect", "eprintln!", "write!", "writeln!"];
/// In the check library, these too are about a fault in a check.
const ASSERTIONS: [&str; 4] = ["assert!", "assert_eq!", "panic!", "unreachable!"];
/// Its words are drawn into pictures, in a font of Latin letters.
const DRAWN: &str = "/panels.rs";

/// One English text.
pub(super) struct Message {
    pub(super) context: String,
    pub(super) english: String,
    /// What a translator needs to know: where it is, and what stands round it.
    pub(super) note: String,
    /// Whether it heads a table's column, and so may be cut at its commas.
    pub(super) is_heading: bool,
}

/// The messages of one catalogue, in the order of the source.
#[derive(Default)]
pub(super) struct Found {
    pub(super) messages: Vec<Message>,
    /// Where the source makes a sentence in a way that cannot be translated.
    pub(super) faults: Vec<String>,
}

impl Found {
    fn add(&mut self, english: &str, note: String, is_heading: bool) {
        match self.messages.iter_mut().find(|it| it.english == english) {
            Some(first) => first.is_heading |= is_heading,
            None if english.is_empty() => {}
            None => self.messages.push(Message {
                context: String::new(),
                english: english.to_string(),
                note,
                is_heading,
            }),
        }
    }

    /// Adds those literals of a file of checks, or of their library, that `is_message` accepts.
    fn add_file(
        &mut self,
        root: &Path,
        file: &str,
        is_message: &dyn Fn(&Literal) -> bool,
    ) -> Result<()> {
        let source = files::read_text(&root.join(file))?;
        for literal in literals(&source).with_context(|| format!("in {file}"))? {
            let (text, place) = (&literal.text, format!("{file}:{}", literal.line));
            let call = literal.calls.last().filter(|_| literal.argument == 0);
            let is_template = call.is_some_and(|it| it == "phrase");
            if is_template && literal.values != Some(blanks(text).len()) {
                self.faults
                    .push(format!("{place}: `phrase` needs one value for each blank"));
            }
            let is_shown = !is_in(&literal, &NOT_SHOWN) && is_message(&literal);
            // A comma between two blanks may need to be another mark.
            let has_wording = has_word(text) || text.contains("}, {");
            if !(is_shown || is_template && has_wording) {
                continue;
            }
            if call.is_some_and(|it| it == "format!") {
                self.faults.push(format!(
                    "{place}: use `phrase` for words, and not `format!`"
                ));
                continue;
            }
            let code = source
                .lines()
                .nth(literal.line - 1)
                .unwrap_or_default()
                .trim();
            let note = match code.len() > text.len() + 16 {
                true => format!("{place}: {code}"),
                false => place,
            };
            let is_heading = is_in(&literal, &["Table::new"]) && literal.argument > 0;
            self.add(text, note, is_heading);
        }
        Ok(())
    }
}

fn is_in(literal: &Literal, calls: &[&str]) -> bool {
    literal.calls.iter().any(|it| calls.contains(&it.as_str()))
}

/// Whether, outside its blanks, it has a word of two letters or more.
fn has_word(template: &str) -> bool {
    let text = String::from_iter(pieces(template).into_iter().map(|piece| match piece {
        Piece::Text(text) => text,
        Piece::Blank(_) => "0",
    }));
    text.split_whitespace().any(|word| {
        let word = word.trim_matches([',', '.', ':', ';', '?', '!', '(', ')']);
        word.len() > 1 && word.chars().all(|it| it.is_ascii_alphabetic())
    })
}

/// Whether it is words, and cannot be a name.
pub(super) fn is_prose(text: &str) -> bool {
    text.contains(char::is_whitespace) && has_word(text)
}

/// Whether it is one word. `pipes_created`, `died:pipe` and `Down` are names, and `..ab` is a picture.
fn is_word(text: &str) -> bool {
    let word = text.trim_end_matches(',');
    word.len() > 1 && word.chars().all(|it| it.is_ascii_lowercase())
}

fn rust_files(root: &Path, folder: &str) -> Result<Vec<String>> {
    let names = files::list(&root.join(folder))?.into_iter();
    let names = names.filter(|name| name.ends_with(".rs"));
    Ok(names.map(|name| format!("{folder}/{name}")).collect())
}

/// The tool's sentences. Those that have the same English are told apart by their names.
pub(super) fn of_the_tool(root: &Path) -> Result<Found> {
    let mut all = Vec::new();
    for file in rust_files(root, layout::WORDS)? {
        let found = literals(&files::read_text(&root.join(&file))?);
        all.extend(found.with_context(|| format!("in {file}"))?);
    }
    all.retain(|it| it.calls.last().is_some_and(|it| it.contains("sentences")));
    let message = |it: &Literal| {
        let is_shared = (all.iter()).any(|other| other.text == it.text && other.after != it.after);
        Message {
            context: if is_shared { &it.after } else { "" }.to_string(),
            english: it.text.clone(),
            note: it.after.clone(),
            is_heading: false,
        }
    };
    Ok(Found {
        messages: all.iter().map(message).collect(),
        faults: Vec::new(),
    })
}

/// The check library's sentences, and the single words of each `words.rs`.
pub(super) fn of_the_library(root: &Path) -> Result<Found> {
    let mut found = Found::default();
    let files = rust_files(root, &format!("{}/src", layout::CHECK_LIBRARY))?;
    for file in files.iter().filter(|it| !it.ends_with(DRAWN)) {
        found.add_file(root, file, &|it| {
            let is_listed = file.ends_with("words.rs") && is_word(&it.text);
            (is_listed || is_prose(&it.text)) && !is_in(it, &ASSERTIONS)
        })?;
    }
    Ok(found)
}

/// A chapter's titles, tasks and hints, and every literal of its checks that has a word in it.
pub(super) fn of_a_chapter(chapter: &Chapter) -> Result<Found> {
    let mut found = Found::default();
    found.add(&chapter.title, "the title".into(), false);
    for step in &chapter.steps {
        let name = &step.name;
        found.add(&step.title, format!("the title of step {name}"), false);
        found.add(&step.task, format!("the task of step {name}"), false);
        for part in &step.parts {
            found.add(&part.task, format!("the task of {}", part.name), false);
        }
        for (number, hint) in (1..).zip(&step.hints) {
            found.add(hint, format!("hint {number} of step {name}"), false);
        }
    }
    let modules = rust_files(&chapter.root, &layout::checks_folder(chapter.id))?;
    for file in [vec![layout::checks_file(chapter.id)], modules].concat() {
        found.add_file(&chapter.root, &file, &|it| {
            is_prose(&it.text) || is_word(&it.text)
        })?;
    }
    Ok(found)
}
