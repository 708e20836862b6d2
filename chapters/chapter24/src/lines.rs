//! Breaking a text into lines that fit. This file needs only the platform, so any game can take it.

use platform::text_width;

// ANCHOR: may_break
/// Whether a line may end with `before`, and the next begin with `after`.
pub fn may_break(before: char, after: char) -> bool {
    // Chinese characters and their punctuation come after all the alphabets.
    let is_chinese = |character| character >= '\u{2e80}';
    let is_tied = " ，。、：；！？）》”…,.:;!?)".contains(after) || "（《“(".contains(before);
    !is_tied && (before == ' ' || is_chinese(before) || is_chinese(after))
}
// ANCHOR_END: may_break

// ANCHOR: first_line
/// The first line of `text` in a box `width` pixels wide, at scale 1, and the rest of the text.
pub fn first_line(text: &str, width: i32) -> (&str, &str) {
    let neighbours = text.chars().zip(text.char_indices().skip(1));
    let mut ends = neighbours
        .filter(|&(before, (_, after))| may_break(before, after))
        .map(|(_, (index, _))| index)
        .chain([text.len()]);
    let shortest = ends.next().unwrap_or_default();
    let fitting = ends.take_while(|&end| text_width(text[..end].trim_end(), 1) <= width);
    let (line, rest) = text.split_at(fitting.last().unwrap_or(shortest));
    (line.trim_end(), rest)
}
// ANCHOR_END: first_line

/// Every line of `text`, in a box `width` pixels wide.
pub fn lines(text: &str, width: i32) -> impl Iterator<Item = &str> {
    let mut rest = text;
    // A line has at least one character, so there are no more lines than that.
    text.chars().map_while(move |_| {
        let line;
        (line, rest) = first_line(rest, width);
        (!line.is_empty()).then_some(line)
    })
}
