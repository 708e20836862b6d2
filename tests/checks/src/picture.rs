//! Small pictures written as text, and checks that compare them.

use platform::{Canvas, Image};

use crate::cases::Cases;
use crate::entry::Label;
use crate::finding::Finding;
use crate::phrase::{as_is, joined, phrase, remembered};
use crate::show::{Colour, Show, rounded, sentence};
use crate::snapshot::test_name;
use crate::wording::{Kind, Wording};
use crate::{panels, words};

/// Which character stands for which pixel value.
pub type Legend = [(char, u32)];

/// The size of picture that a failure still prints as text.
const PRINTED_WIDTH: i32 = 30;
const PRINTED_HEIGHT: i32 = 10;

const UNKNOWN: char = '?';

/// A canvas with one row of pixels for each string.
#[track_caller]
pub fn canvas(legend: &Legend, rows: &[&str]) -> Canvas {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let mut pixels = Vec::new();
    for row in rows {
        assert_eq!(row.chars().count(), width, "rows differ in length");
        for symbol in row.chars() {
            let Some((_, colour)) = legend.iter().find(|(known, _)| *known == symbol) else {
                panic!("{symbol:?} is not in the legend");
            };
            pixels.push(*colour);
        }
    }
    Canvas {
        width: width as i32,
        height: rows.len() as i32,
        pixels,
    }
}

/// An image with one row of pixels for each string. The legend's values carry the alpha.
#[track_caller]
pub fn image(legend: &Legend, rows: &[&str]) -> Image {
    let canvas = canvas(legend, rows);
    Image::new(canvas.width, canvas.height, canvas.pixels)
}

/// A canvas whose pixel at (x, y) is `colour(x, y)`: the plain way to work out a picture.
pub fn paint(width: i32, height: i32, colour: &dyn Fn(i32, i32) -> u32) -> Canvas {
    let pixels = (0..width * height).map(|index| colour(index % width, index / width));
    Canvas {
        width,
        height,
        pixels: pixels.collect(),
    }
}

/// The canvas as text inside a border. A colour that is not in the legend is `?`.
pub fn text(legend: &Legend, canvas: &Canvas) -> String {
    let symbol = |pixel: &u32| {
        let known = legend.iter().find(|(_, colour)| same(*colour, *pixel, 0));
        known.map_or(UNKNOWN, |(symbol, _)| *symbol)
    };
    let border = format!("+{}+\n", "-".repeat(canvas.width as usize));
    let mut text = border.clone();
    for row in canvas.pixels.chunks(canvas.width.max(1) as usize) {
        text += &format!("|{}|\n", row.iter().map(symbol).collect::<String>());
    }
    text + &border
}

/// Whether red, green and blue are each within `tolerance`. The top byte is ignored.
pub(crate) fn same(a: u32, b: u32, tolerance: u8) -> bool {
    let (a, b) = (a.to_be_bytes(), b.to_be_bytes());
    (1..4).all(|channel| a[channel].abs_diff(b[channel]) <= tolerance)
}

/// Compares canvases case by case, and keeps the shown ones as a snapshot.
pub struct Pictures {
    cases: Cases,
    shown: Vec<String>,
    legend: Vec<(char, u32)>,
    tolerance: u8,
}

impl Pictures {
    /// `rule` is one sentence in the game's words. The legend may be empty if no case is shown.
    pub fn new(rule: &str, legend: &Legend) -> Pictures {
        Pictures {
            cases: Cases::new(rule),
            shown: Vec::new(),
            legend: legend.to_vec(),
            tolerance: 0,
        }
    }

    /// How far each of red, green and blue may be from the expected value. The default is 0.
    pub fn tolerance(mut self, tolerance: u8) -> Pictures {
        self.tolerance = tolerance;
        self
    }

    /// Checks a case, and shows it in the snapshot under its input.
    #[track_caller]
    pub fn row(&mut self, input: &[&dyn Show], expected: &Canvas, yours: impl FnOnce() -> Canvas) {
        let text = match self.cases.run(&|| sentence(input), yours) {
            Ok(yours) => {
                self.compare(input, expected, &yours);
                text(&self.legend, &self.settled(expected, &yours))
            }
            Err(panicked) => panicked + "\n",
        };
        self.shown
            .push(format!("{}\n{text}", rounded(&sentence(input))));
    }

    /// Checks a case that stays out of the snapshot.
    #[track_caller]
    pub fn hidden(
        &mut self,
        input: &[&dyn Show],
        expected: &Canvas,
        yours: impl FnOnce() -> Canvas,
    ) {
        if !self.cases.have_failed()
            && let Ok(yours) = self.cases.run(&|| sentence(input), yours)
        {
            self.compare(input, expected, &yours);
        }
    }

    /// Compares the shown pictures, if there are any, with the test's snapshot.
    #[track_caller]
    pub fn finish(self) {
        self.cases.finish(&self.shown.join("\n"));
    }

    /// `yours`, with each pixel that is within the tolerance made the expected one.
    fn settled(&self, expected: &Canvas, yours: &Canvas) -> Canvas {
        let mut settled = yours.clone();
        for (pixel, &expected) in settled.pixels.iter_mut().zip(&expected.pixels) {
            if same(expected, *pixel, self.tolerance) {
                *pixel = expected;
            }
        }
        settled
    }

    #[track_caller]
    fn compare(&mut self, input: &[&dyn Show], expected: &Canvas, yours: &Canvas) {
        let size = |canvas: &Canvas| {
            let (width, height, count) = (canvas.width, canvas.height, canvas.pixels.len());
            phrase(
                "{width}x{height}, {count} pixels",
                &[&width, &height, &count],
            )
        };
        if size(expected) != size(yours) {
            return self.cases.fail(&|rule| {
                Finding::wrong(rule, &sentence(input))
                    .with(Label::Expected, &size(expected))
                    .with(Label::Yours, &size(yours))
            });
        }
        let mut pairs = expected.pixels.iter().zip(&yours.pixels);
        let Some(first) = pairs.position(|(a, b)| !same(*a, *b, self.tolerance)) else {
            return;
        };
        let (x, y) = (first as i32 % expected.width, first as i32 / expected.width);
        let colour = |canvas: &Canvas| Colour(canvas.pixels[first] & 0xFF_FFFF).show();
        let (name, drawn) = (test_name(), self.side_by_side(expected, yours));
        self.cases.fail(&|rule| {
            let picture = panels::of_pictures(expected, yours, self.tolerance);
            Finding::wrong(rule, &sentence(input))
                .with(Label::FirstAt, &phrase("pixel ({x},{y})", &[&x, &y]))
                .with(Label::Expected, &colour(expected))
                .with(Label::Yours, &colour(yours))
                .with(Label::Drawn, &drawn)
                .with_file(Label::Picture, panels::save(&name, &picture))
        });
    }

    /// Both pictures as text, if they are small, and the legend can spell the expected one.
    fn side_by_side(&self, expected: &Canvas, yours: &Canvas) -> String {
        if expected.width > PRINTED_WIDTH || expected.height > PRINTED_HEIGHT {
            return String::new();
        }
        let yours = self.settled(expected, yours);
        let [left, right] = [expected, &yours].map(|canvas| text(&self.legend, canvas));
        if left == right || left.contains(UNKNOWN) {
            return String::new();
        }
        let width = words::EXPECTED.len().max(expected.width as usize + 2) + 3;
        let heading = remembered(Wording::of(Kind::Padded(width), words::EXPECTED));
        let mut lines = vec![joined(&[heading, words::YOURS.into()], "")];
        let rows = left.lines().zip(right.lines());
        lines.extend(rows.map(|(left, right)| as_is(&format!("{left:<width$}{right}"))));
        if right.contains(UNKNOWN) {
            lines.push(phrase("{mark} is a colour that has no letter", &[&UNKNOWN]));
        }
        joined(&lines, "\n")
    }
}
