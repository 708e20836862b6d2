//! How values are written in tables and messages, and how they are compared.

use std::time::Duration;

use platform::{Circle, Input, Rect, Vec2};

use crate::phrase::{joined, phrase};
use crate::words;

/// A value that a check can print and compare.
///
/// For a chapter's own type, map it to a `&str` or a tuple inside the closure.
pub trait Show {
    /// The value as a learner reads it, with every digit that tells it from its neighbours.
    fn show(&self) -> String;

    /// Each part of a tuple, shown. `None` has no parts, and any other value is one.
    fn parts(&self) -> Vec<String> {
        vec![self.show()]
    }

    /// Whether the two are the same, with numbers at most `tolerance` apart.
    fn near(&self, other: &Self, tolerance: f64) -> bool
    where
        Self: Sized;
}

/// A pixel value, shown in hexadecimal. All four bytes are compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub u32);

/// The shortest text that reads back as `value`, and never `-0`.
fn number(value: f64) -> String {
    // Most began as an f32, whose 0.1 would print as 0.10000000149011612.
    match value as f32 {
        short if f64::from(short) == value => (short + 0.0).to_string(),
        _ => value.to_string(),
    }
}

/// `text` with each number cut to four decimals. The later digits can differ between systems,
/// so a snapshot leaves them out.
pub(crate) fn rounded(text: &str) -> String {
    let is_in_number = |letter: char| letter.is_ascii_digit() || matches!(letter, '.' | '-');
    let round = |piece: &str| {
        let (digits, rest) = piece.split_at(piece.trim_end_matches(|c| !is_in_number(c)).len());
        match (digits.parse::<f64>(), digits.split_once('.')) {
            (Ok(value), Some((_, decimals))) if decimals.len() > 4 => {
                format!("{}{rest}", (value * 1e4).round() / 1e4 + 0.0)
            }
            _ => piece.to_string(),
        }
    };
    text.split_inclusive(|c| !is_in_number(c))
        .map(round)
        .collect()
}

/// The parts of an input, joined by spaces.
pub(crate) fn sentence(parts: &[&dyn Show]) -> String {
    let parts: Vec<String> = parts.iter().map(|part| part.show()).collect();
    joined(&parts, " ")
}

macro_rules! exact {
    ($($kind:ty => $show:expr),* $(,)?) => {$(
        impl Show for $kind {
            fn show(&self) -> String {
                let show: fn(&$kind) -> String = $show;
                show(self)
            }
            fn near(&self, other: &Self, _: f64) -> bool {
                self == other
            }
        }
    )*};
}

exact! {
    bool => |yes| if *yes { words::YES } else { words::NO }.to_string(),
    u8 => u8::to_string,
    i32 => i32::to_string,
    u32 => u32::to_string,
    i64 => i64::to_string,
    u64 => u64::to_string,
    usize => usize::to_string,
    char => char::to_string,
    &str => |text| text.to_string(),
    String => String::clone,
    Colour => |colour| format!("0x{:06X}", colour.0),
    Input => |input| match input.click {
        Some(point) => phrase("click {point}", &[&point.show()]),
        None if input.pressed => words::PRESS.to_string(),
        None => "-".to_string(),
    },
}

impl Show for f64 {
    fn show(&self) -> String {
        number(*self)
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        self == other || (self - other).abs() <= tolerance
    }
}

impl Show for f32 {
    fn show(&self) -> String {
        number(f64::from(*self))
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        f64::from(*self).near(&f64::from(*other), tolerance)
    }
}

/// Shown in milliseconds, which is also the unit of its tolerance.
impl Show for Duration {
    fn show(&self) -> String {
        phrase("{time} ms", &[&number(self.as_nanos() as f64 / 1e6)])
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        self.abs_diff(*other).as_secs_f64() * 1000.0 <= tolerance
    }
}

impl Show for Vec2 {
    fn show(&self) -> String {
        format!("({},{})", self.x.show(), self.y.show())
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        (self.x, self.y).near(&(other.x, other.y), tolerance)
    }
}

impl Show for Rect {
    fn show(&self) -> String {
        let [x, y, width, height] = [self.x, self.y, self.width, self.height].map(|n| n.show());
        format!("({x},{y} {width}x{height})")
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        (self.position(), self.size()).near(&(other.position(), other.size()), tolerance)
    }
}

impl Show for Circle {
    fn show(&self) -> String {
        let [x, y, radius] = [self.centre.x, self.centre.y, self.radius].map(|n| n.show());
        format!("({x},{y} r{radius})")
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        (self.centre, self.radius).near(&(other.centre, other.radius), tolerance)
    }
}

impl<T: Show> Show for Option<T> {
    fn show(&self) -> String {
        self.as_ref().map_or(words::NONE.to_string(), T::show)
    }
    fn parts(&self) -> Vec<String> {
        self.as_ref().map_or(Vec::new(), T::parts)
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        self.as_slice().near(&other.as_slice(), tolerance)
    }
}

impl<T: Show> Show for &[T] {
    fn show(&self) -> String {
        let items: Vec<String> = self.iter().map(T::show).collect();
        phrase("[{items}]", &[&joined(&items, ", ")])
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        self.len() == other.len() && self.iter().zip(*other).all(|(a, b)| a.near(b, tolerance))
    }
}

impl<T: Show> Show for Vec<T> {
    fn show(&self) -> String {
        self.as_slice().show()
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        self.as_slice().near(&other.as_slice(), tolerance)
    }
}

impl<T: Show, const N: usize> Show for [T; N] {
    fn show(&self) -> String {
        self.as_slice().show()
    }
    fn near(&self, other: &Self, tolerance: f64) -> bool {
        self.as_slice().near(&other.as_slice(), tolerance)
    }
}

macro_rules! tuple {
    ($($kind:ident $index:tt),*) => {
        impl<$($kind: Show),*> Show for ($($kind,)*) {
            fn show(&self) -> String {
                joined(&self.parts(), ", ")
            }
            fn parts(&self) -> Vec<String> {
                vec![$(self.$index.show()),*]
            }
            fn near(&self, other: &Self, tolerance: f64) -> bool {
                $(self.$index.near(&other.$index, tolerance))&&*
            }
        }
    };
}

tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);
