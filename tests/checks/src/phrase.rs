//! Sentences with blanks. Each is an ordinary English `String`, which checks compare and snapshots
//! hold, so no language can change a verdict. When asked to, its test remembers what it was made of.

use std::cell::RefCell;
use std::env;
use std::fmt::Display;
use std::sync::LazyLock;

use crate::wording::{Kind, VARIABLE, Wording, filled};

/// An English verdict is spared the work.
static REMEMBERS: LazyLock<bool> = LazyLock::new(|| cfg!(test) || env::var_os(VARIABLE).is_some());

thread_local! {
    static MADE: RefCell<Vec<(String, Wording)>> = const { RefCell::new(Vec::new()) };
}

/// `format!` for words that a learner may read, so that they can be translated.
///
/// `values` fill the blanks in order. A blank's name is for the translator.
///
/// ```
/// # use fledgling_checks::phrase;
/// assert_eq!(phrase("{start} to {end}", &[&2, &7.5]), "2 to 7.5");
/// ```
pub fn phrase(template: &str, values: &[&dyn Display]) -> String {
    if !*REMEMBERS {
        return filled(template, values);
    }
    let parts = values.iter().map(|value| plain(&value.to_string()));
    remembered(Wording::new(Kind::Template, template, parts.collect()))
}

/// `join` for parts, or a `separator`, that have words in them.
pub fn joined(parts: &[String], separator: &str) -> String {
    if !*REMEMBERS {
        return parts.join(separator);
    }
    let parts = parts.iter().map(|part| plain(part));
    remembered(Wording::new(Kind::Separator, separator, parts.collect()))
}

/// A text that is no translator's affair, such as a save, or what the learner's own code said.
pub fn as_is(text: &str) -> String {
    remembered(Wording::of(Kind::AsIs, text))
}

pub(crate) fn plain(text: &str) -> Wording {
    Wording::of(Kind::Plain, text)
}

/// The wording in English.
pub(crate) fn remembered(wording: Wording) -> String {
    let english = wording.english();
    // A list of one item says nothing new, and each such list would be traced to the one before.
    if *REMEMBERS && wording.parts.iter().all(|part| part.text != english) {
        MADE.with_borrow_mut(|made| made.push((english.clone(), wording)));
    }
    english
}

/// What this test made `text` of, down to its literals and values.
pub(crate) fn wording_of(text: &str) -> Wording {
    MADE.with_borrow(|made| traced(&plain(text), made))
}

/// A text's parts were made before it was.
fn traced(wording: &Wording, made: &[(String, Wording)]) -> Wording {
    if wording.kind == Kind::Plain
        && let Some(at) = made.iter().rposition(|(text, _)| *text == wording.text)
    {
        return traced(&made[at].1, &made[..at]);
    }
    let parts = wording.parts.iter().map(|part| traced(part, made));
    Wording::new(wording.kind, &wording.text, parts.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_traced_to_its_literals_and_read_back_whole() {
        let span = phrase("{start} to {end}, {{from}} {start}", &[&"小鸟 1", &2]);
        let text = joined(&[joined(&[span], ", "), "none".into()], " or ");
        assert_eq!(text, "小鸟 1 to 2, {from} 小鸟 1 or none");

        let wording = wording_of(&text);
        let span = &wording.parts[0];
        assert_eq!(span.text, "{start} to {end}, {{from}} {start}");
        assert_eq!(span.parts, [plain("小鸟 1"), plain("2")]);
        assert_eq!(Wording::read(&mut &*wording.written()), Some(wording));
    }

    #[test]
    fn a_text_that_is_made_again_and_again_is_traced_once() {
        for _ in 0..100_000 {
            joined(&["none".into()], ", ");
        }
        assert_eq!(wording_of("none"), plain("none"));
    }
}
