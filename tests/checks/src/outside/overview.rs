//! What a pass leaves to the learner's eyes: a few of their frames, and what could not be judged.

use platform::{Canvas, Rect, TextStyle, draw_text};

use super::evidence::outline;
use super::{Play, expect_painted, words};
use crate::entry::Entry;
use crate::finding::{record, record_wording};
use crate::panels::{DIFFERENT, PAGE, blank, paste, save};
use crate::snapshot::test_name;

const MARGIN: i32 = 8;
const HEADING: i32 = 30;
const COLUMNS: i32 = 2;

/// Has a pass say that something could not be judged. It fails nothing.
pub fn unjudged(sentence: &str) {
    record(Entry::Unjudged, sentence);
    record_wording(sentence);
}

/// The one picture that a pass names.
#[derive(Default)]
pub struct Overview {
    frames: Vec<(String, Canvas)>,
}

impl Overview {
    /// Adds the game's frame, with a line just outside each box that it reports.
    #[track_caller]
    pub fn add(&mut self, game: &Play, caption: &str) {
        expect_painted(game);
        let frame = game.frame().clone();
        self.add_frame(frame, &game.run.boxes(), caption, game.tick());
    }

    /// The same for any frame, with `boxes` that are measured from its corner.
    pub fn add_frame(&mut self, mut frame: Canvas, boxes: &[Rect], caption: &str, tick: u64) {
        for &rect in boxes {
            let (x, y) = (rect.x.floor(), rect.y.floor());
            outline(&mut frame, Rect { x, y, ..rect }, [0.0, 1.0], DIFFERENT);
        }
        let caption = words::caption(caption, tick);
        self.frames.push((caption, frame));
    }

    /// Saves the picture. `question` is what no check can tell, and a look at it does.
    #[track_caller]
    pub fn finish(self, question: &str) {
        let (_, first) = &self.frames[0];
        let (across, down) = (first.width + MARGIN, first.height + HEADING);
        let rows = (self.frames.len() as i32 + COLUMNS - 1) / COLUMNS;
        let mut page = blank(MARGIN + COLUMNS * across, rows * down + MARGIN, PAGE);
        for (index, (caption, frame)) in (0..).zip(&self.frames) {
            let (left, top) = (MARGIN + index % COLUMNS * across, index / COLUMNS * down);
            draw_text(&mut page, caption, left, top + 6, TextStyle::left(2));
            paste(&mut page, frame, left, top + HEADING);
        }
        unjudged(&words::see_for_yourself(question));
        match save(&test_name(), &page) {
            Ok(path) => record(Entry::Overview, &path),
            Err(error) => unjudged(&words::unsaved(&error)),
        }
    }
}
