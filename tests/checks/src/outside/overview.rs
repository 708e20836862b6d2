//! What a pass leaves to the learner's eyes: a few of their frames, and what could not be judged.

use platform::{Canvas, Rect, TextStyle, draw_text};

use super::Play;
use super::difference::{grown, spans};
use super::frames::expect_painted;
use crate::entry::Entry;
use crate::finding::record;
use crate::panels::{DIFFERENT, PAGE, save};
use crate::snapshot::test_name;

const MARGIN: i32 = 8;
const HEADING: i32 = 30;
const COLUMNS: i32 = 2;

/// Has a pass say that something could not be judged. It fails nothing.
pub fn unjudged(sentence: &str) {
    record(Entry::Unjudged, sentence);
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
        let mut frame = game.frame().clone();
        for rect in game.run.boxes() {
            outline(&mut frame, grown(rect, 1.0));
        }
        let caption = format!("{caption}, tick {}", game.tick());
        self.frames.push((caption, frame));
    }

    /// Saves the picture. `question` is what no check can answer, and a look at it does.
    #[track_caller]
    pub fn finish(self, question: &str) {
        let (_, first) = &self.frames[0];
        let (across, down) = (first.width + MARGIN, first.height + HEADING);
        let rows = (self.frames.len() as i32 + COLUMNS - 1) / COLUMNS;
        let mut page = Canvas::new(MARGIN + COLUMNS * across, rows * down + MARGIN);
        page.pixels.fill(PAGE);
        for (index, (caption, frame)) in (0..).zip(&self.frames) {
            let (left, top) = (MARGIN + index % COLUMNS * across, index / COLUMNS * down);
            draw_text(&mut page, caption, left, top + 6, TextStyle::left(2));
            for (y, row) in (top + HEADING..).zip(frame.pixels.chunks(frame.width as usize)) {
                page.row_mut(y)[left as usize..][..row.len()].copy_from_slice(row);
            }
        }
        unjudged(question);
        match save(&test_name(), &page) {
            Ok(path) => record(Entry::Overview, &path),
            Err(error) => unjudged(&format!("The picture could not be written: {error}")),
        }
    }
}

fn outline(frame: &mut Canvas, rect: Rect) {
    let (x, y, width, height) = (rect.x, rect.y, rect.width, rect.height);
    for line in [
        Rect::new(x, y, width, 1.0),
        Rect::new(x, y + height - 1.0, width, 1.0),
        Rect::new(x, y, 1.0, height),
        Rect::new(x + width - 1.0, y, 1.0, height),
    ] {
        let ([left, right], [top, bottom]) = spans(frame, line);
        for y in top..bottom {
            frame.row_mut(y)[left as usize..right as usize].fill(DIFFERENT);
        }
    }
}
