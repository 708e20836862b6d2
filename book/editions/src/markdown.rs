//! Reading a page as mdBook does.

use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser};
use regex_lite::Regex;

/// mdBook's `{{#include file:part}}`. Its one group is `file:part`.
pub static INCLUDE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\{\{\s*#include\s+([^}]*?)\s*\}\}"));

/// A tag. Its groups are the name, with any `/`, and the attributes.
pub static HTML_TAG: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"<(/?\w+)((?:[^>"]|"[^"]*")*)>"#));

pub(crate) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// A page's events, each with its place in the text.
pub fn parse(text: &str) -> Vec<(Event<'_>, Range<usize>)> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_DEFINITION_LIST;
    Parser::new_ext(text, options).into_offset_iter().collect()
}

/// The id that mdBook gives a heading or a defined term, on a page that already has these.
pub fn heading_id(title: &str, taken: &[String]) -> String {
    let lower = title
        .trim()
        .to_lowercase()
        .replace(char::is_whitespace, "-");
    let stem = lower.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "");
    let mut id = stem.clone();
    for repeat in 1.. {
        if !taken.contains(&id) {
            break;
        }
        id = format!("{stem}-{repeat}");
    }
    id
}

/// The value of `name="..."` among a tag's attributes.
pub fn attribute<'a>(attributes: &'a str, name: &str) -> Option<&'a str> {
    let opening = format!("{name}=\"");
    let mut places = attributes.match_indices(&opening);
    let (start, _) = places.find(|(at, _)| attributes[..*at].ends_with(char::is_whitespace))?;
    attributes[start + opening.len()..].split('"').next()
}

pub(crate) fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}

pub(crate) fn unescaped(html: &str) -> String {
    let html = html.replace("&lt;", "<").replace("&gt;", ">");
    html.replace("&quot;", "\"").replace("&amp;", "&")
}

/// Whether a character is of a script that has no spaces between words, and is as wide as it is high.
pub(crate) fn is_wide(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ff60}')
}

/// Where `relative` leads from the file `from`.
pub fn resolve(from: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
