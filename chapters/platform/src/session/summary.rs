//! A run in a few lines, for a snapshot.

use super::hindsight::another_run;
use super::overlay::bounds;
use crate::{App, Error, Options, Rect, Report, Result, Script, Session, Shape};
use std::fmt::Write;

/// An event that happens more often than this has only its first and last ticks listed.
const MOST_TICKS_LISTED: usize = 10;
/// A label that has more shapes than this has only their number, and the box round them all.
const MOST_SHAPES_LISTED: usize = 4;

/// Plays `script` for this many ticks, or until its run ends. It gives each event with its ticks,
/// and then how things stand:
///
/// ```text
/// Events, by tick
///   flapped    30, 70
///   died:pipe  118
///
/// After tick 120
///   score  0
///   bird   at (80, 291.5), 32 x 24
/// ```
///
/// It plays the run twice, and it is an error if the two differ.
pub fn summary(app: App, script: Script, ticks: u64) -> Result<String> {
    let options = Options {
        record: true,
        ..Options::scripted(0, script)
    };
    let mut session = Session::new(app, options)?;
    let mut events: Vec<(&str, Vec<u64>)> = Vec::new();
    session.begin_seek(ticks)?;
    while session.seeking().is_some() {
        let before = session.ticks();
        session.seek_on(1)?;
        if session.ticks() > before {
            for &event in session.report().events() {
                group(&mut events, event).push(session.ticks());
            }
        }
    }
    // The run may be one that ended with a panic in `draw`.
    session.picture();
    session.seek(0)?;
    session.seek(ticks)?;
    if let Some(tick) = session.take_difference() {
        return Err(Error::new(another_run(tick)));
    }

    let events = events.iter().map(|(name, ticks)| (*name, listed(ticks)));
    let heading = match session.report().ending() {
        Some(ending) => format!("After tick {}: {ending}", session.ticks()),
        None => format!("After tick {}", session.ticks()),
    };
    let events = table("Events, by tick", &Vec::from_iter(events));
    Ok(events + "\n" + &table(&heading, &state(session.report())))
}

/// The list that goes with `name`. Names stay in the order in which they first came.
fn group<'a, T>(groups: &'a mut Vec<(&'static str, Vec<T>)>, name: &'static str) -> &'a mut Vec<T> {
    let index = groups.iter().position(|(other, _)| *other == name);
    let index = index.unwrap_or_else(|| {
        groups.push((name, Vec::new()));
        groups.len() - 1
    });
    &mut groups[index].1
}

fn listed(ticks: &[u64]) -> String {
    let join = |ticks: &[u64]| Vec::from_iter(ticks.iter().map(u64::to_string)).join(", ");
    match ticks.len() {
        0..=MOST_TICKS_LISTED => join(ticks),
        count => format!(
            "{}, ... {} ({count} times)",
            join(&ticks[..5]),
            join(&ticks[count - 2..])
        ),
    }
}

fn state(report: &Report) -> Vec<(&'static str, String)> {
    let values = report.values().iter();
    let mut rows = Vec::from_iter(values.map(|&(name, value)| (name, rounded(value))));
    let mut groups = Vec::new();
    for &(label, shape) in report.shapes() {
        group(&mut groups, label).push(shape);
    }
    for (label, shapes) in groups {
        match shapes.len() {
            0..=MOST_SHAPES_LISTED => rows.extend(shapes.iter().map(|&it| (label, described(it)))),
            count => rows.push((
                label,
                format!("{count} of them, in a box {}", described(around(&shapes))),
            )),
        }
    }
    rows
}

fn around(shapes: &[Shape]) -> Shape {
    let boxes = || shapes.iter().map(|&shape| bounds(shape));
    let least = |edge: fn(Rect) -> f32| boxes().map(edge).fold(f32::INFINITY, f32::min);
    let most = |edge: fn(Rect) -> f32| boxes().map(edge).fold(f32::NEG_INFINITY, f32::max);
    let (x, y) = (least(|it| it.x), least(|it| it.y));
    let (width, height) = (most(|it| it.right()) - x, most(|it| it.bottom()) - y);
    Shape::Rect(Rect::new(x, y, width, height))
}

fn described(shape: Shape) -> String {
    match shape {
        Shape::Rect(rect) => {
            let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(rounded);
            format!("at ({x}, {y}), {width} x {height}")
        }
        Shape::Circle(circle) => {
            let [x, y, radius] = [circle.centre.x, circle.centre.y, circle.radius].map(rounded);
            format!("centre ({x}, {y}), radius {radius}")
        }
    }
}

/// To two places, since the last digits of a sine differ from one system to another.
fn rounded(number: impl Into<f64>) -> String {
    ((number.into() * 100.0).round() / 100.0 + 0.0).to_string() // Adding 0 turns -0 into 0.
}

fn table(heading: &str, rows: &[(&str, String)]) -> String {
    let width = rows.iter().map(|(name, _)| name.chars().count()).max();
    let mut text = format!("{heading}\n");
    let Some(width) = width else {
        return text + "  nothing reported\n";
    };
    for (name, rest) in rows {
        let _ = writeln!(text, "  {name:width$}  {rest}"); // A `String` takes anything.
    }
    text
}
