//! Plain text, in a terminal's columns. A Chinese character takes two.

use console::measure_text_width;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// No line begins with one of these.
const CLOSING: &str = "，。、：；？！）》」』】”’…—,.:;?!)]%";
/// No line ends with one of these.
const OPENING: &str = "（《「『【“‘([";

/// Whether it is a Chinese or Japanese character or mark, which need no space between them.
pub(crate) fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{FF01}'..='\u{FF60}')
}

/// `text`, with spaces after it up to `width` columns.
pub(crate) fn padded(text: &str, width: usize) -> String {
    text.to_string() + &" ".repeat(width.saturating_sub(measure_text_width(text)))
}

/// Breaks long lines between words. An indented line is code, and stays as it is.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = |line: &str| {
        let separator = match line.chars().any(is_unspaced) {
            true => WordSeparator::Custom(|line| Box::new(unspaced_words(line).into_iter())),
            false => WordSeparator::AsciiSpace,
        };
        Options::new(if line.starts_with(' ') {
            usize::MAX
        } else {
            width
        })
        .break_words(false)
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation)
    };
    let lines = text.lines().flat_map(|it| textwrap::wrap(it, options(it)));
    lines.map(String::from).collect()
}

/// A line of Chinese, cut wherever it may break. Code in backticks stays whole, and so does `y = 234`.
fn unspaced_words(line: &str) -> Vec<Word<'_>> {
    let (mut words, mut start, mut is_code) = (Vec::new(), 0, false);
    // The last character is never left on a line of its own.
    let ending = line.trim_end_matches(|it| CLOSING.contains(it));
    let last = ending.char_indices().next_back().map_or(0, |(at, _)| at);
    for ((at, letter), before) in line.char_indices().skip(1).zip(line.chars()) {
        is_code ^= before == '`';
        let is_between = before == ' ' || is_unspaced(before) || is_unspaced(letter);
        let is_tied = letter == ' ' || CLOSING.contains(letter) || OPENING.contains(before);
        let is_by_a_sign = [" = ", " < ", " > "].iter().any(|sign| {
            line[..at].ends_with(sign) || (before == ' ' && line[at - 1..].starts_with(sign))
        });
        if is_between && !is_tied && !is_code && !is_by_a_sign && at != last {
            words.push(Word::from(&line[start..at]));
            start = at;
        }
    }
    words.push(Word::from(&line[start..]));
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_fills_its_lines_and_keeps_marks_and_code_in_place() {
        let text = "如果小鸟（它的盒子）越过死亡线，就返回 `a < b`。每个 tick 检查一次，不留余量。";
        for width in 10..50 {
            let lines = wrap(text, width);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(lines.iter().any(|it| it.contains("`a < b`。")), "{lines:?}");
            assert!(lines.iter().any(|it| it.contains("tick")), "{lines:?}");
            for line in &lines {
                assert!(measure_text_width(line) <= width, "{lines:?}");
                assert!(!line.starts_with(['，', '。', '）', ' ']), "{lines:?}");
                assert!(!line.ends_with('（'), "{lines:?}");
            }
        }
        assert_eq!(wrap("一二三四五，六七", 10), ["一二三四", "五，六七"]);
        assert_eq!(wrap("全部都失去。", 10), ["全部都", "失去。"]);
        for width in 8..14 {
            assert_eq!(wrap("脚越过 y = 234", width), ["脚越过", "y = 234"]);
        }
    }
}
