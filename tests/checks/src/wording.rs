//! How a text was put together, so that `cargo learn` can say it in another language. The tool takes
//! in this same file.

// The checks use the half that writes, and the tool the half that reads.
#![allow(dead_code)]

use std::fmt::{Display, Write};

/// The tool sets this when it needs to know what a check's texts were made of.
pub(crate) const VARIABLE: &str = "FLEDGLING_WORDINGS";

/// A text, and the texts that it was made of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wording {
    pub(crate) kind: Kind,
    pub(crate) text: String,
    pub(crate) parts: Vec<Wording>,
}

/// What a wording's text is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// A literal of a check, or a value.
    Plain,
    /// The same in any language: a name in the learner's code, or what that code said.
    AsIs,
    /// A template. The parts fill its blanks, in the order that those first appear.
    Template,
    /// What stands between the parts.
    Separator,
    /// A heading such as "landed, top, speed", of which this name is meant, counted from 0.
    Name(usize),
    /// Spaces follow it, up to this many columns.
    Padded(usize),
}

/// A stretch of a template.
#[derive(Clone, Copy)]
pub(crate) enum Piece<'a> {
    Text(&'a str),
    /// The name that stood in braces.
    Blank(&'a str),
}

/// A template, cut at its blanks. As in `format!`, a doubled brace is a brace.
pub(crate) fn pieces(template: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut rest) = (Vec::with_capacity(8), template);
    while let Some(at) = rest.bytes().position(|it| it == b'{' || it == b'}') {
        let (brace, after) = rest[at..].split_at(1);
        pieces.push(Piece::Text(&rest[..at]));
        let (piece, later) = match after.split_once('}') {
            Some((name, later)) if brace == "{" && !after.starts_with('{') => {
                (Piece::Blank(name), later)
            }
            _ => (
                Piece::Text(brace),
                after.strip_prefix(brace).unwrap_or(after),
            ),
        };
        pieces.push(piece);
        rest = later;
    }
    pieces.push(Piece::Text(rest));
    pieces
}

/// The names of a template's blanks, each once, in order.
pub(crate) fn blanks(template: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for piece in pieces(template) {
        if let Piece::Blank(name) = piece
            && !names.contains(&name)
        {
            names.push(name);
        }
    }
    names
}

/// `template`, with `values` in its blanks, in the order that those first appear.
pub(crate) fn filled(template: &str, values: &[&dyn Display]) -> String {
    let (mut text, mut names) = (String::with_capacity(2 * template.len()), Vec::new());
    for piece in pieces(template) {
        match piece {
            Piece::Text(words) => text += words,
            Piece::Blank(name) => {
                let index = names
                    .iter()
                    .position(|it| *it == name)
                    .unwrap_or(names.len());
                names.extend((index == names.len()).then_some(name));
                _ = write!(
                    text,
                    "{}",
                    values.get(index).unwrap_or(&(&name as &dyn Display))
                );
            }
        }
    }
    text
}

impl Wording {
    pub(crate) fn new(kind: Kind, text: &str, parts: Vec<Wording>) -> Wording {
        let text = text.to_string();
        Wording { kind, text, parts }
    }

    pub(crate) fn of(kind: Kind, text: &str) -> Wording {
        Wording::new(kind, text, Vec::new())
    }

    pub(crate) fn english(&self) -> String {
        let (text, parts) = (&self.text, self.parts.iter().map(Wording::english));
        match self.kind {
            Kind::Plain | Kind::AsIs => text.clone(),
            Kind::Separator => Vec::from_iter(parts).join(text),
            Kind::Name(index) => text.split(", ").nth(index).unwrap_or(text).to_string(),
            Kind::Padded(width) => format!("{text:<width$}"),
            Kind::Template => {
                let values = Vec::from_iter(parts);
                filled(
                    text,
                    &Vec::from_iter(values.iter().map(|it| it as &dyn Display)),
                )
            }
        }
    }

    /// Its kind, that kind's number, its count of parts and its text's length; its text; its parts.
    pub(crate) fn written(&self) -> String {
        let (kind, number) = match self.kind {
            Kind::Plain => (0, 0),
            Kind::AsIs => (1, 0),
            Kind::Template => (2, 0),
            Kind::Separator => (3, 0),
            Kind::Name(index) => (4, index),
            Kind::Padded(width) => (5, width),
        };
        let (text, count) = (&self.text, self.parts.len());
        let parts = String::from_iter(self.parts.iter().map(Wording::written));
        format!("{kind} {number} {count} {} {text}{parts}", text.len())
    }

    /// Takes what [`Wording::written`] gave from the start of `rest`.
    pub(crate) fn read(rest: &mut &str) -> Option<Wording> {
        let mut fields = rest.splitn(5, ' ');
        let mut next = || fields.next()?.parse::<usize>().ok();
        let (kind, number, count, length) = (next()?, next()?, next()?, next()?);
        let (text, later) = fields.next()?.split_at_checked(length)?;
        *rest = later;
        let kinds = [
            Kind::Plain,
            Kind::AsIs,
            Kind::Template,
            Kind::Separator,
            Kind::Name(number),
            Kind::Padded(number),
        ];
        let parts = Option::from_iter((0..count).map(|_| Wording::read(rest)))?;
        Some(Wording::new(*kinds.get(kind)?, text, parts))
    }
}
