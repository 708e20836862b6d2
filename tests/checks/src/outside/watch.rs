//! The parts of a report that a check compares.

use platform::{Rect, Report, Shape};

use super::{Mismatch, words};
use crate::phrase::{as_is, joined};
use crate::show::Show;
use crate::table::equation;
use crate::wording::{Kind, Wording};
use crate::words::NONE;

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
    /// Another watch, shown to this many decimals. It may be out by 1 in the last of them.
    Rounded(&'static Watch, i32),
    /// The boxes of one label, when there are too many to list. A table has their number, and a
    /// finding those that differ.
    Crowd(&'static str),
}

/// A name, with the numbers that go with it.
type Entry = (&'static str, [f64; 4]);

impl Watch {
    pub(super) fn heading(self) -> String {
        match self {
            Watch::Boxes(labels) => labels.join(", "),
            Watch::SomeBoxes(heading, ..) | Watch::Value(heading) => heading.to_string(),
            Watch::Events(_) => words::EVENTS.to_string(),
            Watch::Rounded(watch, _) => watch.heading(),
            Watch::Crowd(label) => format!("{label}s"),
        }
    }

    /// The labels of the boxes that it watches.
    pub(super) fn labels(&self) -> &[&'static str] {
        match self {
            Watch::Boxes(labels) | Watch::SomeBoxes(_, labels, _) => labels,
            Watch::Rounded(watch, _) => watch.labels(),
            Watch::Crowd(label) => std::slice::from_ref(label),
            Watch::Value(_) | Watch::Events(_) => &[],
        }
    }

    pub(super) fn agrees(self, expected: &Report, yours: &Report) -> bool {
        self.is_within(TOLERANCE, expected, yours)
    }

    pub(super) fn is_within(self, tolerance: f64, expected: &Report, yours: &Report) -> bool {
        if let Watch::Rounded(watch, decimals) = self {
            return watch.is_within(0.1_f64.powi(decimals), expected, yours);
        }
        if self.is_plainly_within(tolerance, expected, yours) {
            return true;
        }
        let (expected, yours) = (self.read(expected), self.read(yours));
        let mut pairs = expected.iter().zip(&yours);
        expected.len() == yours.len() && pairs.all(|(a, b)| a.near(b, tolerance))
    }

    /// Most ticks of a long game are settled by this, with nothing to collect or sort.
    fn is_plainly_within(self, tolerance: f64, expected: &Report, yours: &Report) -> bool {
        let is_near = |a: f64, b: f64| (a - b).abs() <= tolerance;
        match self {
            Watch::Value(name) => match (expected.value_of(name), yours.value_of(name)) {
                (Some(a), Some(b)) => is_near(a, b),
                (a, b) => a == b,
            },
            Watch::Events(_) => expected.events() == yours.events(),
            // Whether it accepts a box may turn on the least difference.
            Watch::SomeBoxes(_, labels, _) => labels
                .iter()
                .all(|it| are_in_step(it, 0.0, expected, yours)),
            _ => (self.labels().iter()).all(|it| are_in_step(it, tolerance, expected, yours)),
        }
    }

    pub(super) fn is_in(self, report: &Report) -> bool {
        !self.read(report).is_empty()
    }

    /// What `report` holds of it, for a table.
    pub(super) fn cell(self, report: &Report) -> String {
        let entries = self.read(report).into_iter();
        let parts = match self {
            Watch::Crowd(_) if entries.len() > 0 => vec![entries.len().to_string()],
            _ => Vec::from_iter(entries.map(|entry| self.show(entry))),
        };
        if parts.is_empty() {
            return "-".to_string();
        }
        parts.join(", ")
    }

    fn show(self, (name, numbers): Entry) -> String {
        let [a, b, c, d] = numbers;
        let rect = Rect::new(a as f32, b as f32, c as f32, d as f32).show();
        match self {
            Watch::Boxes([_]) | Watch::Crowd(_) => rect,
            Watch::Boxes(_) | Watch::SomeBoxes(..) => format!("{name} {rect}"),
            Watch::Value(_) => a.show(),
            Watch::Events(_) => name.to_string(),
            Watch::Rounded(watch, decimals) => {
                let scale = 10.0_f64.powi(decimals);
                watch.show((name, numbers.map(|it| (it * scale).round() / scale)))
            }
        }
    }

    /// What `report` holds of it, with its heading and, of a crowd, the boxes that `other` lacks.
    fn contrast(self, report: &Report, other: &Report) -> String {
        let (Watch::Crowd(_), others) = (self, self.read(other)) else {
            return self.phrase(report);
        };
        let mut extra = self.read(report);
        extra.retain(|it| !others.iter().any(|other| it.near(other, TOLERANCE)));
        let some = Vec::from_iter(extra.into_iter().take(3).map(|it| self.show(it)));
        match some.is_empty() {
            true => self.phrase(report),
            false => words::among_them(&self.phrase(report), &some),
        }
    }

    /// Its cell with its heading, for a finding.
    pub(super) fn phrase(self, report: &Report) -> String {
        match (self, self.is_in(report)) {
            (Watch::Rounded(watch, _), false) => watch.phrase(report),
            (Watch::Value(name), false) => words::no_value(name),
            (Watch::Boxes(labels), false) => words::no_box(labels),
            (_, false) => equation(self.name(), NONE),
            (Watch::Boxes([_, _, ..]), true) => as_is(&self.cell(report)),
            (_, true) => equation(self.name(), &as_is(&self.cell(report))),
        }
    }

    /// Its heading. One that the game reports is the same in any language.
    fn name(self) -> Wording {
        match self {
            Watch::Rounded(watch, _) => watch.name(),
            Watch::Boxes(_) | Watch::Value(_) => Wording::of(Kind::AsIs, &self.heading()),
            _ => Wording::of(Kind::Plain, &self.heading()),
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
            Watch::Crowd(label) => boxes(&[label], |_| true),
            Watch::Rounded(watch, _) => return watch.read(report),
            Watch::Value(name) => Vec::from_iter(report.value_of(name).map(|n| (name, [n; 4]))),
            Watch::Events(names) => {
                let events = report.events().iter().filter(|it| names.contains(it));
                Vec::from_iter(events.map(|&name| (name, [0.0; 4])))
            }
        };
        // By whole pixels, so that rounding cannot change the order.
        entries
            .sort_by_cached_key(|&(name, [x, y, ..])| (x.round() as i64, y.round() as i64, name));
        entries
    }
}

/// Every watch on which the two reports differ, a line each.
pub(super) fn compare(watches: &[Watch], expected: &Report, yours: &Report) -> Option<Mismatch> {
    let differing = Vec::from_iter(watches.iter().filter(|it| !it.agrees(expected, yours)));
    let lines = |report, other| {
        let lines = differing.iter().map(|it| it.contrast(report, other));
        joined(&Vec::from_iter(lines), "\n")
    };
    (!differing.is_empty()).then(|| Mismatch {
        expected: lines(expected, yours),
        yours: lines(yours, expected),
    })
}

/// Whether two reports have the same boxes of this label, in the same order.
fn are_in_step(label: &str, tolerance: f64, expected: &Report, yours: &Report) -> bool {
    let mut yours = yours.rects(label);
    for it in expected.rects(label) {
        match yours.next() {
            Some(own) if it == own || it.near(&own, tolerance) => {}
            _ => return false,
        }
    }
    yours.next().is_none()
}
