//! The comments that mark the book's listings.

/// A line that begins or ends a listing, with the listing's name.
pub enum AnchorMark<'a> {
    /// `ANCHOR: name`
    Start(&'a str),
    /// `ANCHOR_END: name`
    End(&'a str),
}

impl<'a> AnchorMark<'a> {
    /// The mark that is the whole of this line, as a comment of Rust, TOML or Markdown.
    pub fn on(line: &'a str) -> Option<Self> {
        let line = line.trim();
        let html = || line.strip_prefix("<!--")?.strip_suffix("-->");
        let comment = line.strip_prefix("//").or(line.strip_prefix('#'));
        match comment.or_else(html)?.trim_start().split_once(':')? {
            ("ANCHOR", name) => Some(Self::Start(name.trim())),
            ("ANCHOR_END", name) => Some(Self::End(name.trim())),
            _ => None,
        }
    }
}

/// The text without its marks.
pub(crate) fn without_anchors(text: &str) -> String {
    text.split_inclusive('\n')
        .filter(|line| AnchorMark::on(line).is_none())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_anchor_lines_are_dropped() {
        let text = "  // ANCHOR: a\nlet ANCHOR: u8; // why\n# ANCHOR_END: a\n";
        assert_eq!(without_anchors(text), "let ANCHOR: u8; // why\n");
    }
}
