//! Breaking a text into lines that fit.

use crate::game::font::{is_accent, is_chinese, is_invisible};
use crate::text_width;

/// No line should begin with one of these, or end with one of the others.
const CLOSING: &str = "，。、．：；！？）］｝〉》」』】〕〗”’…—～·・々％,.:;!?)]}%";
const OPENING: &str = "（［｛〈《「『【〔〖“‘￥([{";

/// Gives `action` each line of `text` that is not empty, no wider than `room` at scale 1.
///
/// A line breaks at a space or beside a Chinese character, or inside a word that no line can hold.
pub(super) fn wrap(text: &str, room: i32, action: &mut dyn FnMut(&str)) {
    for line in text.lines() {
        let mut rest = line.trim();
        while !rest.is_empty() {
            let (line, after) = rest.split_at(end_of_line(rest, room));
            action(line.trim_end());
            rest = after.trim_start();
        }
    }
}

/// The length in bytes of the first line, which has at least one letter.
fn end_of_line(text: &str, room: i32) -> usize {
    let (mut good_break, mut poor_break) = (None, None);
    let (mut start, mut width) = (0, -1);
    // Each turn adds the letter at `start`, and then weighs a break after it.
    let letters = text
        .char_indices()
        .filter(|&(_, it)| !is_accent(it) && !is_invisible(it));
    for (index, after) in letters
        .chain([(text.len(), ' ')])
        .skip_while(|it| it.0 == 0)
    {
        let before = text[start..].chars().next().unwrap_or(' ');
        width += 1 + text_width(&text[start..index], 1);
        if width > room && start > 0 {
            return good_break.or(poor_break).unwrap_or(start);
        }
        let is_allowed = !is_among(after, CLOSING) && !is_among(before, OPENING);
        if matches!(after, ' ' | '\t') || is_allowed && (is_chinese(before) || is_chinese(after)) {
            good_break = Some(index);
        } else if is_allowed || before.is_ascii() && after.is_ascii() {
            poor_break = Some(index);
        }
        start = index;
    }
    text.len()
}

/// `str::contains` would add 2 KB to every page.
fn is_among(character: char, marks: &str) -> bool {
    marks.chars().any(|mark| mark == character)
}
