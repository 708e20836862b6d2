//! The trace: each report as one line of JSON.

use crate::{Circle, Rect, Report, Shape};
use std::fmt::{self, Display, Formatter, Write};

/// The lines that have yet to be written out, or `None` if nobody wants any.
pub(crate) struct Trace(Option<String>);

impl Trace {
    pub fn new(is_wanted: bool) -> Self {
        Self(is_wanted.then(String::new))
    }

    pub fn add(&mut self, tick: u64, report: &Report) {
        if let Some(lines) = &mut self.0 {
            let _ = writeln!(lines, "{}", TraceLine { tick, report }); // A `String` takes anything.
        }
    }

    pub fn lines(&self) -> &str {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(String::clear);
    }
}

struct TraceLine<'a> {
    tick: u64,
    report: &'a Report,
}

impl Display for TraceLine<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, r#"{{"tick":{},"shapes":["#, self.tick)?;
        list(f, self.report.shapes(), |f, &(label, shape)| {
            let (kind, numbers): (_, &[f32]) = match shape {
                Shape::Rect(Rect {
                    x,
                    y,
                    width,
                    height,
                }) => ("rect", &[x, y, width, height]),
                Shape::Circle(Circle { centre, radius }) => {
                    ("circle", &[centre.x, centre.y, radius])
                }
            };
            write!(f, r#"{{"label":{},"{kind}":["#, Quoted(label))?;
            list(f, numbers, |f, &n| number(f, n.into()))?;
            f.write_str("]}")
        })?;
        f.write_str(r#"],"events":["#)?;
        list(f, self.report.events(), |f, event| Quoted(event).fmt(f))?;
        f.write_str(r#"],"values":{"#)?;
        list(f, self.report.values(), |f, &(name, value)| {
            write!(f, "{}:", Quoted(name))?;
            number(f, value)
        })?;
        f.write_char('}')?;
        if let Some(camera) = self.report.camera_position() {
            f.write_str(r#","camera":["#)?;
            list(f, &[camera.x, camera.y], |f, &n| number(f, n.into()))?;
            f.write_char(']')?;
        }
        f.write_char('}')
    }
}

fn list<T>(
    f: &mut Formatter,
    items: &[T],
    write: impl Fn(&mut Formatter, &T) -> fmt::Result,
) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            f.write_char(',')?;
        }
        write(f, item)?;
    }
    Ok(())
}

fn number(f: &mut Formatter, n: f64) -> fmt::Result {
    if !n.is_finite() {
        f.write_str("null") // JSON has no NaN or infinity.
    } else if n.fract() != 0.0 && f64::from(n as f32) == n {
        write!(f, "{}", n as f32) // 0.1, where an f64 would print 0.10000000149011612.
    } else {
        write!(f, "{}", n + 0.0) // Adding 0 turns -0 into 0.
    }
}

/// Prints as a JSON string.
pub(crate) struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}")?,
                '\0'..' ' => write!(f, "\\u{:04x}", character as u32)?,
                _ => f.write_char(character)?,
            }
        }
        f.write_char('"')
    }
}
