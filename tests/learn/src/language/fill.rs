//! Putting texts together. A translator cannot know whether a blank will hold Chinese, which needs
//! no space beside it, so they write the space, and it is dropped here where it is not needed.

use console::strip_ansi_codes;

use super::wording::{Piece, pieces};
use crate::code::text::is_unspaced;

/// These have room of their own on one side, so no space goes beside them.
const MARKS: &str = "，。、：；？！（）";

/// `template`, with the `value` of each blank in its place.
pub(crate) fn fill(template: &str, value: &dyn Fn(&str) -> String) -> String {
    let texts = pieces(template).into_iter().map(|piece| match piece {
        Piece::Text(words) => (words.to_string(), true),
        Piece::Blank(name) => (value(name), false),
    });
    put_together(texts.collect())
}

/// The `parts`, with `separator` between them.
pub(crate) fn join(parts: &[String], separator: &str) -> String {
    let texts = (parts.iter()).flat_map(|it| [(separator.to_string(), true), (it.clone(), false)]);
    put_together(texts.skip(1).collect())
}

/// Each text comes with whether it may lose a space. A value, such as a path, never does.
fn put_together(texts: Vec<(String, bool)>) -> String {
    let mut whole = String::new();
    for (index, (text, may_lose)) in texts.iter().enumerate() {
        let (mut text, next) = (text.as_str(), texts.get(index + 1).map_or("", |it| &it.0));
        if *may_lose {
            if let Some(rest) = text.strip_prefix(' ')
                && need_no_space(&whole, if rest.is_empty() { next } else { rest })
            {
                text = rest;
            }
            let rest = text.strip_suffix(' ');
            text = rest.filter(|it| need_no_space(it, next)).unwrap_or(text);
        }
        whole += text;
    }
    whole
}

fn need_no_space(before: &str, after: &str) -> bool {
    if before.is_ascii() && after.is_ascii() {
        return false;
    }
    let last = strip_ansi_codes(before).chars().next_back();
    let ends = last.zip(strip_ansi_codes(after).chars().next());
    ends.is_some_and(|(a, b)| {
        let is_by_a_mark = MARKS.contains(a) || MARKS.contains(b);
        let is_between_two = (is_unspaced(a) || a == '”') && is_unspaced(b);
        a != ' ' && b != ' ' && (is_by_a_mark || is_between_two)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_space_stays_only_beside_latin_letters_and_digits() {
        let filled = |template, value: &str| fill(template, &|_| value.to_string());
        assert_eq!(filled("你的 {a} 失败", "第 08 章"), "你的第 08 章失败");
        assert_eq!(filled("你的 {a} 失败", "项目 2"), "你的项目 2 失败");
        assert_eq!(
            filled("在 {a} 里", "\x1b[1m小 鸟\x1b[0m"),
            "在\x1b[1m小 鸟\x1b[0m里"
        );
        assert_eq!(filled("{a} {a}", "错误："), "错误：错误：");
        assert_eq!(filled("运行：  {a}", "小鸟"), "运行：  小鸟");
        assert_eq!(filled("in {a} now", "小鸟"), "in 小鸟 now");
        let parts = ["种子", "3", "飞到", "地面"].map(String::from);
        assert_eq!(join(&parts, " "), "种子 3 飞到地面");
    }
}
