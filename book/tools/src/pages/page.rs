//! The parts of a Markdown page that can go wrong.

use fledgling_editions::{HTML_TAG, attribute, heading_id, parse};
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::include::Include;

/// A parsed page. Lines are counted from 1.
#[derive(Default)]
pub struct Page {
    pub path: String,
    pub includes: Vec<Include>,
    pub blocks: Vec<Block>,
    pub headings: Vec<Heading>,
    pub links: Vec<Link>,
    /// What a link's `#fragment` may name.
    pub ids: Vec<String>,
    /// The HTML elements that are open at the point reached, and at the end those never closed.
    pub open: Vec<Element>,
}

/// A block of code.
pub struct Block {
    pub line: usize,
    pub language: String,
    pub text: String,
    /// The last line before it that is not blank.
    pub preceded_by: String,
    pub indented: bool,
    /// Whether it is inside a closed `<details class="answer">`.
    pub folded: bool,
    pub in_aside: bool,
}

pub struct Heading {
    pub line: usize,
    /// The heading as written, with its `##` and `{#id}`.
    pub source: String,
}

/// A link, or a picture.
pub struct Link {
    pub line: usize,
    pub target: String,
    /// A picture's alt text; `None` for a link.
    pub alt: Option<String>,
}

/// An HTML element that wraps Markdown.
pub struct Element {
    pub line: usize,
    pub name: String,
    folds: bool,
}

impl Page {
    pub fn parse(path: &str, text: &str) -> Self {
        let mut page = Self {
            path: path.into(),
            includes: Include::all_in(path, text),
            ..Self::default()
        };
        let events = parse(text);
        for (index, (event, range)) in events.iter().enumerate() {
            let (before, source) = (&text[..range.start], &text[range.clone()]);
            let line = || before.matches('\n').count() + 1;
            let text_until = |end: TagEnd| -> String {
                let rest = events[index..].iter().map(|(event, _)| event);
                rest.take_while(|event| **event != Event::End(end))
                    .filter_map(|event| match event {
                        Event::Text(text) | Event::Code(text) => Some(&**text),
                        _ => None,
                    })
                    .collect()
            };
            match event {
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => page.html(line(), source),
                Event::Start(Tag::CodeBlock(kind)) => {
                    page.block(line(), kind, text_until(TagEnd::CodeBlock), before);
                }
                Event::Start(Tag::Heading { level, id, .. }) => {
                    match id {
                        Some(id) => page.ids.push(id.to_string()),
                        None => page.add_id_for(&text_until(TagEnd::Heading(*level))),
                    }
                    let (line, source) = (line(), source.trim().into());
                    page.headings.push(Heading { line, source });
                }
                Event::Start(Tag::DefinitionListTitle) => {
                    page.add_id_for(&text_until(TagEnd::DefinitionListTitle));
                }
                Event::Start(Tag::Link { dest_url, .. }) => page.link(line(), dest_url, None),
                Event::Start(Tag::Image { dest_url, .. }) => {
                    page.link(line(), dest_url, Some(&text_until(TagEnd::Image)));
                }
                _ => {}
            }
        }
        page
    }

    /// The include that is the whole of this block, if there is one.
    pub fn include_in(&self, block: &Block) -> Option<&Include> {
        let include = self.includes.iter().find(|it| it.line == block.line + 1);
        include.filter(|_| Include::is_all_of(&block.text))
    }

    fn block(&mut self, line: usize, kind: &CodeBlockKind, text: String, before: &str) {
        let language = match kind {
            CodeBlockKind::Fenced(info) => info.split([',', ' ']).next().unwrap_or_default(),
            CodeBlockKind::Indented => "",
        };
        self.blocks.push(Block {
            line,
            language: language.into(),
            text,
            preceded_by: before.trim_end().lines().last().unwrap_or_default().into(),
            indented: !before.is_empty() && !before.ends_with('\n'),
            folded: self.open.iter().any(|element| element.folds),
            in_aside: self.open.iter().any(|element| element.name == "aside"),
        });
    }

    fn link(&mut self, line: usize, target: &str, alt: Option<&str>) {
        let (target, alt) = (target.into(), alt.map(String::from));
        self.links.push(Link { line, target, alt });
    }

    fn html(&mut self, first_line: usize, html: &str) {
        for tag in HTML_TAG.captures_iter(html) {
            let start = tag.get(0).map_or(0, |whole| whole.start());
            let line = first_line + html[..start].matches('\n').count();
            let get = |name| attribute(&tag[2], name).unwrap_or_default();
            self.ids.extend(attribute(&tag[2], "id").map(String::from));
            match &tag[1] {
                "img" => {
                    self.link(line, get("src"), Some(get("alt")));
                    if let Some(animation) = attribute(&tag[2], "data-animation") {
                        self.link(line, animation, None);
                    }
                }
                "a" if !get("href").is_empty() => self.link(line, get("href"), None),
                name @ ("details" | "aside" | "figure" | "div") => self.open.push(Element {
                    line,
                    name: name.into(),
                    folds: name == "details" && tag[2].trim() == r#"class="answer""#,
                }),
                name => {
                    let closed = name.strip_prefix('/');
                    self.open.pop_if(|element| Some(&*element.name) == closed);
                }
            }
        }
    }

    /// Adds the id that mdBook gives a heading or a defined term.
    fn add_id_for(&mut self, title: &str) {
        self.ids.push(heading_id(title, &self.ids));
    }
}
