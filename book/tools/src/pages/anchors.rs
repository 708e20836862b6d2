//! The comments in source files that mark what a page includes.

use std::ops::Range;

use fledgling_learn::AnchorMark;

use crate::Fault;

/// A named run of lines.
pub struct Anchor {
    pub name: String,
    /// The lines between its two comments, counted from 0.
    pub lines: Range<usize>,
}

/// The anchors of one file, and what is wrong with them.
pub fn scan(file: &str, source: &str) -> (Vec<Anchor>, Vec<Fault>) {
    let mut closed: Vec<Anchor> = Vec::new();
    let mut open: Vec<(&str, usize)> = Vec::new();
    let mut faults = Vec::new();
    for (index, text) in source.lines().enumerate() {
        let line = index + 1;
        let mut fault = |message: String| faults.push(Fault::at(file, line, message));
        let mark = AnchorMark::on(text);
        if let Some(AnchorMark::Start(name)) = mark {
            if open.iter().any(|it| it.0 == name) || closed.iter().any(|it| it.name == name) {
                fault(format!("anchor `{name}` is opened twice"));
            }
            open.push((name, line));
        } else if let Some(AnchorMark::End(name)) = mark {
            let Some(position) = open.iter().position(|it| it.0 == name) else {
                fault(format!("anchor `{name}` is closed but not open"));
                continue;
            };
            let lines = open.remove(position).1..index;
            if lines.is_empty() {
                fault(format!("anchor `{name}` is empty"));
            }
            let name = name.into();
            closed.push(Anchor { name, lines });
        }
    }
    for (name, line) in open {
        let message = format!("anchor `{name}` is never closed");
        faults.push(Fault::at(file, line, message));
    }
    (closed, faults)
}
