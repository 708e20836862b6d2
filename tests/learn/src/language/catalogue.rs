//! A file of translations, in gettext's PO format without its plurals.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::fill;
use super::wording::{Piece, blanks, pieces};

/// One message of a file.
#[derive(Clone, Default)]
pub(crate) struct Entry {
    /// The name of the tool's sentence, where two have the same English. Otherwise it is empty.
    pub(crate) context: String,
    pub(crate) english: String,
    /// Empty, if it is still to do.
    pub(crate) translation: String,
    /// Where it begins in its file, counted from 1.
    pub(crate) line: usize,
}

impl Entry {
    /// Whether the translation has the English's blanks, in any order, and no other.
    pub(crate) fn has_the_same_blanks(&self) -> bool {
        let [mut english, mut translation] =
            [&self.english, &self.translation].map(|it| blanks(it));
        // Other braces are those of code, as in `if a { ... }`.
        for names in [&mut english, &mut translation] {
            names.retain(|name| !name.is_empty() && !name.contains([' ', '\n']));
            names.sort();
        }
        english == translation
    }
}

/// As its file has it.
impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.context.is_empty() {
            writeln!(f, "msgctxt {}", quoted(&self.context))?;
        }
        writeln!(f, "msgid {}", quoted(&self.english))?;
        writeln!(f, "msgstr {}", quoted(&self.translation))
    }
}

/// A text of several lines has a line of the file for each.
fn quoted(text: &str) -> String {
    let quote = |line: &str| {
        let line = line.replace('\\', "\\\\").replace('"', "\\\"");
        let line = line.replace('\n', "\\n").replace('\r', "\\r");
        format!("\"{}\"", line.replace('\t', "\\t"))
    };
    match text.trim_end_matches('\n').contains('\n') {
        true => (text.split_inclusive('\n')).fold(quote(""), |all, it| all + "\n" + &quote(it)),
        false => quote(text),
    }
}

fn unquoted(text: &str) -> Option<String> {
    let (mut plain, mut rest) = (String::new(), text.strip_prefix('"')?.strip_suffix('"')?);
    while let Some((before, after)) = rest.split_once('\\') {
        let (letter, later) = after.split_at_checked(1)?;
        plain += Some(before).filter(|it| !it.contains('"'))?;
        plain += match letter {
            "n" => "\n",
            "r" => "\r",
            "t" => "\t",
            "\"" | "\\" => letter,
            _ => return None,
        };
        rest = later;
    }
    (!rest.contains('"')).then(|| plain + rest)
}

/// The entries of a file, and the number of each line that cannot be read. An entry that has such a
/// line, or that an editor has marked as fuzzy, counts as not translated.
pub(crate) fn read_entries(file: &str) -> (Vec<Entry>, Vec<usize>) {
    let (mut entries, mut unread) = (Vec::<(Entry, bool)>::new(), Vec::new());
    let (mut keyword, mut is_fuzzy) = ("", false);
    for (number, line) in (1..).zip(file.trim_start_matches('\u{FEFF}').lines()) {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            is_fuzzy |= line.starts_with("#,") && line.contains("fuzzy");
            continue;
        }
        let (word, text) = line.split_at(line.find('"').unwrap_or(line.len()));
        let word = word.trim_end();
        if word == "msgctxt" || word == "msgid" && keyword != "msgctxt" || entries.is_empty() {
            let entry = Entry {
                line: number,
                ..Entry::default()
            };
            entries.push((entry, !std::mem::take(&mut is_fuzzy)));
        }
        if !word.is_empty() {
            keyword = word;
        }
        let (entry, is_sound) = entries.last_mut().expect("one was added");
        match (keyword, unquoted(text)) {
            ("msgctxt", Some(text)) => entry.context += &text,
            ("msgid", Some(text)) => entry.english += &text,
            ("msgstr", Some(text)) => entry.translation += &text,
            _ => {
                *is_sound = false;
                unread.push(number);
            }
        }
    }
    for (entry, _) in entries.iter_mut().filter(|(_, is_sound)| !is_sound) {
        entry.translation.clear();
    }
    // The entry with no English is the file's header.
    let entries = entries.into_iter().map(|(entry, _)| entry);
    (
        entries.filter(|it| !it.english.is_empty()).collect(),
        unread,
    )
}

/// The number in each blank, if `text` is exactly `template` with numbers in its blanks.
fn numbers_in<'a>(mut text: &'a str, template: &'a str) -> Option<BTreeMap<&'a str, &'a str>> {
    let mut numbers = BTreeMap::new();
    for piece in pieces(template) {
        text = match piece {
            Piece::Text(words) => text.strip_prefix(words)?,
            Piece::Blank(name) => {
                let rest = text.trim_start_matches(|it| matches!(it, '0'..='9' | '.' | '-'));
                let number = &text[..text.len() - rest.len()];
                number.parse::<f64>().ok()?;
                numbers.insert(name, number);
                rest
            }
        };
    }
    text.is_empty().then_some(numbers)
}

/// The translations of one file, by their English.
#[derive(Default)]
pub(crate) struct Catalogue(BTreeMap<String, Vec<Entry>>);

impl Catalogue {
    pub(crate) fn new(file: &str) -> Catalogue {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for entry in read_entries(file).0 {
            all.entry(entry.english.clone()).or_default().push(entry);
        }
        Catalogue(all)
    }

    /// The translation in this context, or else in none. One that would lose a blank is not used.
    pub(crate) fn find(&self, context: &str, english: &str) -> Option<&str> {
        let entries = self.0.get(english)?;
        let within = |context| entries.iter().find(|it| it.context == context);
        let entry = within(context).or_else(|| within(""))?;
        (!entry.translation.is_empty() && entry.has_the_same_blanks()).then_some(&entry.translation)
    }

    /// The translation, or else the English.
    pub(crate) fn say<'a>(&'a self, english: &'a str) -> &'a str {
        self.find("", english).unwrap_or(english)
    }

    /// The same for a stored text, which is a message with a number in each of its blanks.
    pub(crate) fn say_with_numbers(&self, text: &str) -> String {
        let translate = |english: &String| {
            let numbers = numbers_in(text, english)?;
            let number = |name: &str| numbers.get(name).copied().unwrap_or_default().to_string();
            Some(fill(self.find("", english)?, &number))
        };
        let plain = self.find("", text).map(String::from);
        (plain.or_else(|| self.0.keys().find_map(translate))).unwrap_or(text.to_string())
    }

    /// The same for the tool's sentence of this `name`, with its blanks filled.
    pub(crate) fn sentence(
        &self,
        name: &str,
        english: &str,
        values: &[(&str, &dyn Display)],
    ) -> String {
        fill(self.find(name, english).unwrap_or(english), &|blank| {
            let found = values.iter().find(|(name, _)| *name == blank);
            found.map_or(blank.to_string(), |(_, value)| value.to_string())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_as_editors_save_it() {
        let entry = Entry {
            english: "say \"{a}\"\r\n\tto C:\\".into(),
            translation: "说“{a}”\n".into(),
            ..Entry::default()
        };
        let file = format!("\u{FEFF}msgid \"\"\nmsgstr \"Language: zh\\n\"\n\n# A note\n{entry}");
        let (entries, unread) = read_entries(&file.replace('\n', " \r\n"));
        assert_eq!((entries.len(), unread), (1, vec![]));
        assert_eq!(entries[0].english, entry.english);
        assert_eq!(entries[0].translation, entry.translation);
    }

    #[test]
    fn a_stored_text_is_translated_only_if_numbers_fill_its_blanks() {
        let catalogue = Catalogue::new("msgid \"{a} px, {b} tiles\"\nmsgstr \"{b} 格，{a} 像素\"");
        let said = |text| catalogue.say_with_numbers(text);
        assert_eq!(said("40.0 px, 2.5 tiles"), "2.5 格，40.0 像素");
        for text in ["no px, 2 tiles", "4 px, 2 tiles high", "4 px"] {
            assert_eq!(said(text), text);
        }
    }

    #[test]
    fn only_a_sound_translation_is_used() {
        let file = r#"msgid "quote"
            msgstr "一半"
            "a " b"
            #, fuzzy
            msgid "guess"
            msgstr "猜"
            msgid "tick {n}"
            msgstr "tick {m}"
            msgid "check"
            msgstr "检查"
            msgctxt "label"
            msgid "check"
            msgstr "检查项""#;
        let catalogue = Catalogue::new(file);
        assert_eq!(read_entries(file).1, [3]);
        for english in ["quote", "guess", "tick {n}", "absent"] {
            assert_eq!(catalogue.say(english), english);
        }
        assert_eq!(catalogue.find("key", "check"), Some("检查"));
        assert_eq!(catalogue.find("label", "check"), Some("检查项"));
    }
}
