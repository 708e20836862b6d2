//! The two files of a finding: the frame with its boxes marked, and a script that replays the run.

use std::fs;

use platform::{Canvas, Rect, Script, TextStyle, draw_text};

use super::words;
use crate::entry::Label;
use crate::finding::Finding;
use crate::panels::{EXPECTED, PAGE, YOURS, blank, folder, paste, save};

/// Room round the frame, for boxes that are just outside it.
const MARGIN: i32 = 88;
const HEADING: i32 = 40;

/// A finding whose files are not written yet.
pub struct Suspicion {
    pub(super) finding: Finding,
    /// The test's name, which the files take.
    pub(super) name: String,
    pub(super) tick: u64,
    /// A game that panics has none.
    pub(super) frame: Option<Canvas>,
    /// Both lists of boxes are measured from the corner of the frame.
    pub(super) expected: Vec<Rect>,
    pub(super) yours: Vec<Rect>,
    /// What the picture calls the `expected` boxes.
    pub(super) legend: &'static str,
    pub(super) script: Script,
}

impl Suspicion {
    /// Fails the test.
    #[track_caller]
    pub fn raise(self) -> ! {
        self.saved().raise()
    }

    /// Saves the files side by side, and names them in the finding.
    pub(super) fn saved(self) -> Finding {
        let picture = self.frame.as_ref().map(|frame| self.picture(frame));
        let mut finding = self.finding;
        if let Some(picture) = picture {
            finding = finding.with_file(Label::Picture, save(&self.name, &picture));
        }
        let script = folder().and_then(|folder| {
            let path = folder.join(self.name + ".txt");
            fs::write(
                &path,
                format!("# {}\n{}", words::look_at(self.tick), self.script),
            )?;
            Ok(path.display().to_string())
        });
        // A window cannot show the tick that panics, so it opens one step before.
        finding.opens_at = Some(self.tick.saturating_sub(self.frame.is_none().into()));
        finding.with_file(Label::Script, script)
    }

    fn picture(&self, frame: &Canvas) -> Canvas {
        let mut page = blank(frame.width + 2 * MARGIN, frame.height + 2 * HEADING, PAGE);
        paste(&mut page, frame, MARGIN, HEADING);
        // One line runs inside its box and one outside, so both show where the two agree.
        for (boxes, reach, colour) in [
            (&self.yours, [-2.0, -1.0], PAGE),
            (&self.expected, [2.0, 3.0], PAGE),
            (&self.expected, [0.0, 2.0], EXPECTED),
            (&self.yours, [-1.0, 0.0], YOURS),
        ] {
            for &rect in boxes {
                let (x, y) = (rect.x + MARGIN as f32, rect.y + HEADING as f32);
                outline(&mut page, Rect { x, y, ..rect }, reach, colour);
            }
        }
        let (left, right) = (TextStyle::left(2), TextStyle::right(2));
        draw_text(&mut page, words::your_frame(self.tick), MARGIN, 10, left);
        let (x, y) = (page.width - MARGIN, page.height - 30);
        if !self.expected.is_empty() {
            draw_text(&mut page, self.legend, MARGIN, y, left.colour(EXPECTED));
        }
        if !self.yours.is_empty() {
            draw_text(&mut page, words::YOUR_BOXES, x, y, right.colour(YOURS));
        }
        page
    }
}

/// Colours the pixels whose middles are from `inner` to `outer` outside a box.
pub(super) fn outline(page: &mut Canvas, rect: Rect, [inner, outer]: [f32; 2], colour: u32) {
    let within = |reach: f32| {
        let edge = |at: f32, most: i32| ((at - 0.5).ceil() as i32).clamp(0, most);
        let columns = edge(rect.x - reach, page.width)..edge(rect.right() + reach, page.width);
        let rows = edge(rect.y - reach, page.height)..edge(rect.bottom() + reach, page.height);
        (columns, rows)
    };
    let (hole, (columns, rows)) = (within(inner), within(outer));
    for y in rows {
        for x in columns.clone() {
            if !(hole.0.contains(&x) && hole.1.contains(&y)) {
                page.row_mut(y)[x as usize] = colour;
            }
        }
    }
}
