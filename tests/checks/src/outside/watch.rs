//! The parts of a report that a check compares.

use platform::{Rect, Report, Shape};

use super::Mismatch;
use crate::show::Show;

/// Every number in the rules is exact in binary. This leaves room for a roundabout sum.
const TOLERANCE: f64 = 0.01;

/// One thing to compare between the game's report and the model's.
#[derive(Clone, Copy)]
pub enum Watch {
    /// The boxes that have one of these labels, in any order.
    Boxes(&'static [&'static str]),
    /// The same under a heading, but only those that the function accepts.
    SomeBoxes(&'static str, &'static [&'static str], fn(Rect) -> bool),
    /// The value of this name.
    Value(&'static str),
    /// The events that have one of these names, in any order. A repeat counts.
    Events(&'static [&'static str]),
}

/// A name, with the numbers that go with it.
type Entry = (&'static str, [f64; 4]);

impl Watch {
    pub(super) fn heading(self) -> String {
        match self {
            Watch::Boxes(labels) => labels.join(", "),
            Watch::SomeBoxes(heading, ..) | Watch::Value(heading) => heading.to_string(),
            Watch::Events(_) => "events".to_string(),
        }
    }

    pub(super) fn agrees(self, expected: &Report, yours: &Report) -> bool {
        self.is_within(TOLERANCE, expected, yours)
    }

    pub(super) fn is_within(self, tolerance: f64, expected: &Report, yours: &Report) -> bool {
        let (expected, yours) = (self.read(expected), self.read(yours));
        let mut pairs = expected.iter().zip(&yours);
        expected.len() == yours.len() && pairs.all(|(a, b)| a.near(b, tolerance))
    }

    /// What `report` holds of it, for a table.
    pub(super) fn cell(self, report: &Report) -> String {
        let show = |(name, [a, b, c, d]): Entry| {
            let rect = Rect::new(a as f32, b as f32, c as f32, d as f32).show();
            match self {
                Watch::Boxes([_]) => rect,
                Watch::Boxes(_) | Watch::SomeBoxes(..) => format!("{name} {rect}"),
                Watch::Value(_) => a.show(),
                Watch::Events(_) => name.to_string(),
            }
        };
        let parts = Vec::from_iter(self.read(report).into_iter().map(show));
        if parts.is_empty() {
            return "-".to_string();
        }
        parts.join(", ")
    }

    /// The same with its heading, for a finding.
    pub(super) fn phrase(self, report: &Report) -> String {
        let cell = self.cell(report);
        match self {
            Watch::Value(name) if cell == "-" => format!("no value named \"{name}\""),

            Watch::Boxes(labels) if cell == "-" => format!("no box labelled {}", any_of(labels)),
            _ if cell == "-" => format!("{} = none", self.heading()),
            Watch::Boxes([_, _, ..]) => cell,
            _ => format!("{} = {cell}", self.heading()),
        }
    }

    fn read(self, report: &Report) -> Vec<Entry> {
        let boxes = |labels: &[&str], wanted: fn(Rect) -> bool| {
            let entries = report.shapes().iter().filter_map(|shape| match *shape {
                (label, Shape::Rect(rect)) if labels.contains(&label) && wanted(rect) => Some((
                    label,
                    [rect.x, rect.y, rect.width, rect.height].map(f64::from),
                )),
                _ => None,
            });
            Vec::from_iter(entries)
        };
        let mut entries = match self {
            Watch::Boxes(labels) => boxes(labels, |_| true),
            Watch::SomeBoxes(_, labels, wanted) => boxes(labels, wanted),
            Watch::Value(name) => Vec::from_iter(report.value_of(name).map(|n| (name, [n; 4]))),
            Watch::Events(names) => {
                let events = report.events().iter().filter(|it| names.contains(it));
                Vec::from_iter(events.map(|&name| (name, [0.0; 4])))
            }
        };
        // By whole pixels, so that rounding cannot change the order.
        entries.sort_by_key(|&(name, [x, y, ..])| (x.round() as i64, y.round() as i64, name));
        entries
    }
}

/// Every watch on which the two reports differ, a line each.
pub(super) fn compare(watches: &[Watch], expected: &Report, yours: &Report) -> Option<Mismatch> {
    let differing = Vec::from_iter(watches.iter().filter(|it| !it.agrees(expected, yours)));
    let lines = |report| Vec::from_iter(differing.iter().map(|it| it.phrase(report))).join("\n");
    (!differing.is_empty()).then(|| Mismatch {
        expected: lines(expected),
        yours: lines(yours),
    })
}

fn any_of(names: &[&str]) -> String {
    Vec::from_iter(names.iter().map(|name| format!("\"{name}\""))).join(" or ")
}
