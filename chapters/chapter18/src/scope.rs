//! A panel that shows the sound. It serves only the lesson.

use chapter01::{GOLD, INK, fill_rect};
use platform::{Canvas, SAMPLES_PER_TICK, TextStyle, WIDTH, draw_text};

const TICKS_KEPT: usize = 24;
const COLUMNS: usize = 320;
const LEFT: i32 = 20;
/// A plot's height, in pixels, above its middle line and below it.
const REACH: i32 = 22;
/// The sample at the top of a plot: about a third of the highest.
const TOP_SAMPLE: i32 = 11_000;
const GREY: u32 = 0x5A6078;

/// The latest samples, oldest first.
pub struct Scope {
    samples: Vec<i16>,
}

impl Scope {
    pub fn silent() -> Scope {
        Scope {
            samples: vec![0; TICKS_KEPT * SAMPLES_PER_TICK],
        }
    }

    /// Keeps one tick's samples, and forgets the oldest.
    pub fn record(&mut self, sound: &[i16]) {
        self.samples.drain(..sound.len());
        self.samples.extend_from_slice(sound);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        fill_rect(canvas, 0, 0, WIDTH, 120, INK);
        plot(canvas, "The last 24 ticks", &self.samples, 36);
        // Where one tick ends and the next begins.
        fill_rect(canvas, WIDTH / 2, 94 - REACH, 1, 2 * REACH + 1, GREY);
        let two_ticks = &self.samples[(TICKS_KEPT - 2) * SAMPLES_PER_TICK..];
        plot(canvas, "The last 2 ticks", two_ticks, 94);
    }
}

/// Many samples share a column, which runs from their highest to their lowest.
fn plot(canvas: &mut Canvas, label: &str, samples: &[i16], middle: i32) {
    draw_text(canvas, label, LEFT, middle - REACH - 11, TextStyle::left(1));
    fill_rect(canvas, LEFT, middle, COLUMNS as i32, 1, GREY);
    let y = |sample: i16| middle - (i32::from(sample) * REACH / TOP_SAMPLE).clamp(-REACH, REACH);

    let mut last = y(samples[0]);
    for (x, column) in (LEFT..).zip(samples.chunks(samples.len() / COLUMNS)) {
        let (mut top, mut bottom) = (last, last);
        for &sample in column {
            last = y(sample);
            (top, bottom) = (top.min(last), bottom.max(last));
        }
        fill_rect(canvas, x, top, 1, bottom - top + 1, GOLD);
    }
}
