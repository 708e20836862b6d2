//! What a section holds besides its words, which its translation must hold too.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};
use regex_lite::Regex;

use crate::markdown::{HTML_TAG, INCLUDE, attribute, is_wide, parse, pattern, unescaped};
use crate::sections::Section;

/// A passage that only this edition has.
static OWN_PASSAGE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?s)<div class="edition">.*?</div>"#));
/// What a translation repeats whole: a listing's label, and the mark of a part that another page includes.
static VERBATIM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"<p class="file[^>]*>.*?</p>|<!-- ANCHOR.*?-->"#));
static COMMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)<!--.*?-->"));
static CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"<code>(.*?)</code>"));
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+(,\d{3})*(\.\d+)?"));

/// The tags that are part of a sentence, and move with its words.
const INLINE: [&str; 10] = [
    "a", "b", "br", "code", "em", "kbd", "span", "strong", "sub", "sup",
];

#[derive(Default)]
pub struct Outline {
    /// Its includes, blocks of code, pictures, folds and other HTML, in order.
    pub frame: Vec<String>,
    pub links: BTreeSet<String>,
    /// The code within its sentences.
    pub code: BTreeSet<String>,
    /// All its words, with those of captions and alt text.
    pub words: String,
    pub list_items: usize,
    pub table_rows: usize,
    pub alt_texts: Vec<String>,
    /// The words before each line break that would show as a space where none belongs.
    pub bad_breaks: Vec<String>,
}

impl Outline {
    pub fn of(section: &Section) -> Self {
        let body = OWN_PASSAGE.replace_all(&section.body, "");
        let text = format!("# {}\n\n{body}\n", section.title);
        let mut outline = Self::default();
        let mut block: Option<(String, String)> = None;
        for (event, place) in parse(&text) {
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                    block = Some((language.to_string(), String::new()));
                }
                Event::End(TagEnd::CodeBlock) => outline.block(block.take().unwrap_or_default()),
                Event::Text(words) => match &mut block {
                    Some((_, code)) => *code += &words,
                    None => outline.words += &words,
                },
                Event::Code(code) => {
                    outline.code.insert(code.to_string());
                    outline.words += "_";
                }
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => outline.html(&text[place]),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    outline.links.insert(dest_url.to_string());
                }
                Event::Start(Tag::Item) => outline.list_items += 1,
                Event::Start(Tag::TableRow) => outline.table_rows += 1,
                Event::SoftBreak => outline.line_break(&text[..place.start], &text[place.end..]),
                Event::End(_) | Event::HardBreak => outline.words += " ",
                _ => {}
            }
        }
        // An include may also stand as a paragraph.
        let words = std::mem::take(&mut outline.words);
        outline.words = outline.take_out(&INCLUDE, &words);
        outline
    }

    fn block(&mut self, (language, code): (String, String)) {
        if language == "text" && !INCLUDE.is_match(&code) {
            self.frame.push("```text".into());
            self.words += &code.replace('*', " ");
        } else {
            self.frame.push(format!("```{language}\n{code}```"));
        }
    }

    fn line_break(&mut self, before: &str, after: &str) {
        self.words += " ";
        if before.ends_with(is_wide) && after.trim_start().starts_with(is_wide) {
            let start = before.char_indices().rev().nth(7).map_or(0, |(at, _)| at);
            self.bad_breaks.push(before[start..].into());
        }
    }

    /// Adds what fits a pattern to the frame, and gives the rest.
    fn take_out(&mut self, pattern: &Regex, text: &str) -> String {
        self.frame
            .extend(pattern.find_iter(text).map(|it| it.as_str().into()));
        pattern.replace_all(text, " ").into()
    }

    fn html(&mut self, html: &str) {
        let html = self.take_out(&VERBATIM, html);
        let html = self.take_out(&INCLUDE, &html);
        self.code
            .extend(CODE.captures_iter(&html).map(|it| unescaped(&it[1])));
        let html = CODE.replace_all(&html, "_");
        let html = COMMENT.replace_all(&html, "");
        for tag in HTML_TAG.captures_iter(&html) {
            self.links
                .extend(attribute(&tag[2], "href").map(String::from));
            if let Some(alt) = attribute(&tag[2], "alt") {
                self.words += &format!(" {alt} ");
                self.alt_texts.push(alt.into());
                self.frame
                    .push(tag[0].replace(&format!("alt=\"{alt}\""), "alt=\"...\""));
            } else if !INLINE.contains(&tag[1].trim_start_matches('/')) {
                self.frame.push(tag[0].into());
            }
        }
        self.words += &HTML_TAG.replace_all(&html, " ");
    }
}

/// The numbers that a text writes in digits, each with its minus sign if it has one.
pub fn numbers_in(text: &str) -> BTreeSet<String> {
    let signed = |number: regex_lite::Match| {
        // The dash of "30-90" is no sign.
        let ends_a_term = |c: char| c.is_ascii_alphanumeric() || c == ')' || c == '_';
        let before = text[..number.start()].strip_suffix(['-', '−']);
        let is_negative = before.is_some_and(|it| !it.ends_with(ends_a_term));
        format!("{}{}", if is_negative { "-" } else { "" }, number.as_str())
    };
    NUMBER.find_iter(text).map(signed).collect()
}
