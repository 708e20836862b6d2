//! The lines of a verdict, which can be cut down to a small terminal.

use console::{measure_text_width, style, truncate_str};

use super::say;
use crate::code::text::{padded, wrap};
use crate::words;

pub(super) const WIDTH: usize = 80;
/// Longer lines are cut.
const LONGEST_LINE: usize = 3 * WIDTH;

#[derive(Default)]
pub(super) struct Screen {
    /// The list of steps, which is the first thing to go.
    pub(super) steps: Vec<String>,
    lines: Vec<String>,
}

impl Screen {
    pub(super) fn line(&mut self, text: &str) {
        self.lines.extend(text.split('\n').map(String::from));
    }

    pub(super) fn indented(&mut self, text: &str) {
        self.line(&format!("  {text}"));
    }

    pub(super) fn paragraph(&mut self, text: &str) {
        let lines = wrap(text, WIDTH - 2).into_iter();
        self.lines.extend(lines.map(|line| format!("  {line}")));
    }

    /// Text in a column, with a label beside its first line.
    pub(super) fn detail(&mut self, label: String, text: &str) {
        let mut label = words::in_the_margin(label);
        for line in text.lines() {
            let margin = style(padded(&std::mem::take(&mut label), 10)).dim();
            self.lines.push(format!("  {margin}{line}"));
        }
    }

    /// The same, for a sentence that may need several lines.
    pub(super) fn wrapped_detail(&mut self, label: String, text: &str) {
        self.detail(label, &wrap(text, WIDTH - 12).join("\n"));
    }

    /// The same, for text of any size: its first `most` lines, each of a bounded length.
    pub(super) fn excerpt(&mut self, label: String, text: &str, most: usize) {
        let lines = text.lines().take(most);
        let lines = Vec::from_iter(lines.map(|line| truncate_str(line, LONGEST_LINE, "...")));
        self.detail(label, &lines.join("\n"));
    }

    pub(super) fn print(&self) {
        for line in self.steps.iter().chain(&self.lines) {
            say(line);
        }
    }

    /// How many rows it takes in a terminal this wide.
    pub(super) fn rows(&self, columns: usize) -> usize {
        let rows = |line: &String| measure_text_width(line).div_ceil(columns.max(1)).max(1);
        self.steps.iter().chain(&self.lines).map(rows).sum()
    }

    /// Drops the steps and the blank lines, and then lines from the end, which `more` stands for.
    pub(super) fn shorten(&mut self, rows: usize, columns: usize, more: &str) {
        self.steps.clear();
        self.lines.retain(|line| !line.is_empty());
        if self.rows(columns) > rows {
            self.line(more);
            while self.rows(columns) > rows && self.lines.len() > 2 {
                self.lines.remove(self.lines.len() - 2);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_screen_keeps_its_first_lines_and_counts_wrapped_ones() {
        let shortened = |rows| {
            let mut screen = Screen::default();
            screen.steps.push("ok 1.".into());
            screen.line("\nWrong\nthe rule is long\n\ninput\nyours");
            screen.shorten(rows, 10, "more");
            [screen.steps, screen.lines].concat()
        };
        assert_eq!(
            shortened(5),
            ["Wrong", "the rule is long", "input", "yours"]
        );
        assert_eq!(shortened(4), ["Wrong", "the rule is long", "more"]);
        assert_eq!(shortened(0), ["Wrong", "more"]);
    }
}
