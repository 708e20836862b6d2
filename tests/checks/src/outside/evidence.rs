//! The two files of a finding: the frame with its boxes marked, and a script that replays the run.

use std::fs;

use platform::{Canvas, Rect, TextStyle, draw_text};

use crate::entry::Label;
use crate::finding::Finding;
use crate::panels::{EXPECTED, PAGE, YOURS, folder, save};
use crate::picture::paint;

/// Room round the frame, for boxes that are just outside the world.
const MARGIN: i32 = 88;
const HEADING: i32 = 40;

/// A finding whose files are not written yet.
pub struct Suspicion {
    pub(super) finding: Finding,
    /// The test's name, which the files take.
    pub(super) name: String,
    pub(super) when: String,
    /// A game that panics has none.
    pub(super) frame: Option<Canvas>,
    pub(super) expected: Vec<Rect>,
    pub(super) yours: Vec<Rect>,
    pub(super) script: String,
}

impl Suspicion {
    /// Fails the test.
    #[track_caller]
    pub fn raise(self) -> ! {
        self.saved().raise()
    }

    /// Saves the files side by side, and names them in the finding.
    pub(super) fn saved(self) -> Finding {
        let mut finding = self.finding;
        if let Some(frame) = &self.frame {
            let picture = picture(frame, &self.expected, &self.yours, &self.when);
            finding = finding.with_file(Label::Picture, save(&self.name, &picture));
        }
        let script = folder().and_then(|folder| {
            let path = folder.join(self.name + ".txt");
            fs::write(&path, self.script)?;
            Ok(path.display().to_string())
        });
        finding.with_file(Label::Script, script)
    }
}

fn picture(frame: &Canvas, expected: &[Rect], yours: &[Rect], when: &str) -> Canvas {
    let (width, height) = (frame.width + 2 * MARGIN, frame.height + 2 * HEADING);
    // A game may have many boxes, and each pixel need only ask those near its row.
    let by_row = |boxes: &[Rect]| {
        let near = |y: f32| {
            boxes
                .iter()
                .filter(move |it| it.y - 4.0 < y && y < it.bottom() + 4.0)
        };
        Vec::from_iter((0..height).map(|y| Vec::from_iter(near((y - HEADING) as f32).copied())))
    };
    let (expected_rows, your_rows) = (by_row(expected), by_row(yours));
    let mut page = paint(width, height, &|x, y| {
        let (expected, yours) = (&expected_rows[y as usize], &your_rows[y as usize]);
        let (x, y) = (x - MARGIN, y - HEADING);
        let is_marked = |boxes: &[Rect], from: f32, to: f32| {
            let is_within = |rect: &Rect, reach: f32| {
                (rect.x - reach..rect.right() + reach).contains(&(x as f32 + 0.5))
                    && (rect.y - reach..rect.bottom() + reach).contains(&(y as f32 + 0.5))
            };
            boxes
                .iter()
                .any(|it| is_within(it, to) && !is_within(it, from))
        };
        // One line runs inside its box and one outside, so both show where the two agree.
        if is_marked(yours, -1.0, 0.0) {
            YOURS
        } else if is_marked(expected, 0.0, 2.0) {
            EXPECTED
        } else if is_marked(expected, 2.0, 3.0) || is_marked(yours, -2.0, -1.0) {
            PAGE
        } else if (0..frame.width).contains(&x) && (0..frame.height).contains(&y) {
            frame
                .pixels
                .get((y * frame.width + x) as usize)
                .map_or(0, |it| *it)
        } else {
            PAGE
        }
    });
    draw_text(
        &mut page,
        format_args!("your frame, {when}"),
        MARGIN,
        10,
        TextStyle::left(2),
    );
    let (bottom, right) = (height - 30, width - MARGIN);
    if !expected.is_empty() {
        draw_text(
            &mut page,
            "expected",
            MARGIN,
            bottom,
            TextStyle::left(2).colour(EXPECTED),
        );
    }
    if !yours.is_empty() {
        draw_text(
            &mut page,
            "your report",
            right,
            bottom,
            TextStyle::right(2).colour(YOURS),
        );
    }
    page
}
