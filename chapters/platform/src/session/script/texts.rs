//! Text in quotes, as in `type 30 "Zoë"`.

use crate::{Error, Result};
use std::fmt::{self, Display, Formatter, Write};
use std::str::Chars;

/// The word that stands where a text was.
pub(super) const TEXT: &str = "\"";

/// Prints in quotes, on one line, as [`split_texts`] reads it.
pub(crate) struct InQuotes<'a>(pub &'a str);

impl Display for InQuotes<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}")?,
                '\n' => f.write_str("\\n")?,
                // An editor may drop or change these, or take them for a line's end.
                '\0'..' '
                | '\u{7f}'..='\u{9f}'
                | '\u{2028}'
                | '\u{2029}'
                | '\u{feff}'
                | '\u{fffd}' => write!(f, "\\u{{{:x}}}", character as u32)?,
                _ => f.write_char(character)?,
            }
        }
        f.write_char('"')
    }
}

/// A line without its comment and with [`TEXT`] for each text, and those texts.
pub(crate) fn split_texts(line: &str) -> Result<(String, Vec<String>)> {
    let (mut rest, mut texts) = (String::new(), Vec::new());
    let characters = &mut line.chars();
    while let Some(character) = characters.next() {
        // A word processor, or a Chinese keyboard, curls the quotes.
        let ends: &[char] = match character {
            '#' => break,
            '"' => &['"'],
            '“' | '”' => &['“', '”'],
            _ => {
                rest.push(character);
                continue;
            }
        };
        texts.push(read_text(characters, ends)?);
        rest.extend([" ", TEXT, " "]);
    }
    Ok((rest, texts))
}

fn read_text(characters: &mut Chars, ends: &[char]) -> Result<String> {
    let mut text = String::new();
    loop {
        text.push(match characters.next() {
            None => return Err(Error::new("a text has no closing quote on its line")),
            Some(end) if ends.contains(&end) => return Ok(text),
            Some(char::REPLACEMENT_CHARACTER) => {
                return Err(Error::new("a text is not UTF-8; save the file as UTF-8"));
            }
            Some('\\') => read_escape(characters).ok_or_else(|| {
                Error::new(
                    r#"in a text, a backslash begins \\, \", \n, \r, \t or a code, as \u{e9}"#,
                )
            })?,
            Some(character) => character,
        });
    }
}

fn read_escape(characters: &mut Chars) -> Option<char> {
    match characters.next()? {
        same @ ('"' | '\\') => Some(same),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => {
            let (code, rest) = characters.as_str().strip_prefix('{')?.split_once('}')?;
            *characters = rest.chars();
            char::from_u32(u32::from_str_radix(code, 16).ok()?)
        }
        _ => None,
    }
}
