//! A page as its sections: each heading, with what follows it up to the next.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::markdown::{heading_id, parse};

const RECORD_OPENS: &str = "<!-- english ";
const RECORD_CLOSES: &str = " -->";

#[derive(Clone)]
pub struct Section {
    /// The heading's line, counted from 1.
    pub line: usize,
    pub level: usize,
    /// The heading's Markdown, less its `#` signs and its `{...}`.
    pub title: String,
    /// Its anchor: the one written, or else the one that mdBook gives it.
    pub id: String,
    pub id_is_written: bool,
    pub classes: Vec<String>,
    /// In a translation, the fingerprint of the English that it came from.
    pub record: Option<String>,
    pub body: String,
}

/// The text before the first heading, and the sections.
pub fn split(text: &str) -> (&str, Vec<Section>) {
    let events = parse(text);
    let (mut sections, mut places, mut ids) = (Vec::new(), Vec::new(), Vec::new());
    let mut depth = 0;
    for (index, (event, place)) in events.iter().enumerate() {
        // A heading in a list or a quotation cannot be swapped by itself.
        if let (
            0,
            Event::Start(Tag::Heading {
                level, id, classes, ..
            }),
        ) = (depth, event)
        {
            let is_inside =
                |(event, _): &&(Event, _)| !matches!(event, Event::End(TagEnd::Heading(_)));
            let inside = Vec::from_iter(events[index + 1..].iter().take_while(is_inside));
            let words = String::from_iter(inside.iter().filter_map(|(event, _)| match event {
                Event::Text(text) | Event::Code(text) => Some(&**text),
                _ => None,
            }));
            let end = inside.iter().map(|(_, place)| place.end).max();
            let title = &text[place.start..end.unwrap_or(place.start)];
            let anchor = id
                .as_ref()
                .map_or_else(|| heading_id(&words, &ids), |id| id.to_string());
            ids.push(anchor.clone());
            places.push(place.clone());
            sections.push(Section {
                line: text[..place.start].matches('\n').count() + 1,
                level: *level as usize,
                title: title.trim_start_matches('#').trim().replace('\n', " "),
                id: anchor,
                id_is_written: id.is_some(),
                classes: classes.iter().map(|class| class.to_string()).collect(),
                record: None,
                body: String::new(),
            });
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    let start_of = |index: usize| places.get(index).map_or(text.len(), |place| place.start);
    for (index, section) in sections.iter_mut().enumerate() {
        let mut body = &text[places[index].end..start_of(index + 1)];
        let record = body.trim_start().strip_prefix(RECORD_OPENS);
        if let Some((record, rest)) = record.and_then(|it| it.split_once(RECORD_CLOSES)) {
            section.record = Some(record.into());
            body = rest;
        }
        section.body = body.trim_start_matches('\n').trim_end().into();
    }
    (&text[..start_of(0)], sections)
}

impl Section {
    /// Changes with the words and the markup, but not with where a paragraph's lines break.
    pub fn fingerprint(&self) -> String {
        let mut text = format!("{} {}\n", self.level, self.title);
        let mut from = 0;
        for (event, place) in parse(&self.body) {
            if event == Event::SoftBreak {
                text += self.body[from..place.start].trim();
                text += " ";
                from = place.end;
            }
        }
        text += self.body[from..].trim();
        // FNV-1a. The standard library's hash may change between releases of Rust.
        let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        format!("{:08x}", text.bytes().fold(0x811c_9dc5, step))
    }

    /// The heading's line, with its anchor written out and with any further attributes.
    pub fn heading(&self, attributes: &str) -> String {
        let classes = String::from_iter(self.classes.iter().map(|class| format!(" .{class}")));
        let (signs, title, id) = ("#".repeat(self.level), &self.title, &self.id);
        format!("{signs} {title} {{#{id}{classes}{attributes}}}")
    }

    /// The section as a translation's file holds it.
    pub fn source(&self) -> String {
        let record = self
            .record
            .as_ref()
            .map(|it| format!("\n{RECORD_OPENS}{it}{RECORD_CLOSES}"));
        let text = format!(
            "{}{}\n\n{}",
            self.heading(""),
            record.unwrap_or_default(),
            self.body
        );
        format!("{}\n", text.trim_end())
    }

    /// What a translated page has for this English section.
    pub fn translation_in<'a>(&self, translated: &'a [Section]) -> Translation<'a> {
        let record = Some(self.fingerprint());
        let with_id = translated
            .iter()
            .find(|it| it.id == self.id && it.record.is_some());
        // A heading's anchor changes by itself when another heading takes the same title.
        let mut candidates = with_id.into_iter().chain(translated);
        match (candidates.find(|it| it.record == record), with_id) {
            (Some(section), _) => Translation::Current(section),
            (None, Some(section)) => Translation::Stale(section),
            (None, None) => Translation::Missing,
        }
    }
}

pub enum Translation<'a> {
    Current(&'a Section),
    /// The English has changed since this was recorded.
    Stale(&'a Section),
    Missing,
}
