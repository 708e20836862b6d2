//! What the platform itself tells the player.

use super::overlay::fill;
use super::wrap::wrap;
use crate::game::text::{OUTLINE, TEXT_HEIGHT};
use crate::{Canvas, HEIGHT, LINE_HEIGHT, TextStyle, draw_text, text_width};

pub(crate) const GOLD: u32 = 0xffd166;
/// With a heading of one line, at scale 1.
const HEADING_HEIGHT: i32 = 21;
/// A narrower world has lines of fewer than 20 letters at scale 2.
const ROOMY_WIDTH: i32 = 244;

/// A band across the middle: `prompt` on as many lines as it needs, and `heading` if there is room.
pub(crate) fn draw_prompt(canvas: &mut Canvas, heading: &str, prompt: &str) {
    let (width, height) = (canvas.width, canvas.height);
    let band_at = |scale| Band::new(heading, prompt, width, scale);
    let mut band = band_at(2);
    if width < ROOMY_WIDTH || band.height() > height / 2 {
        band = band_at(1);
    }
    if band.height() > height {
        band.heading_height = 0;
    }
    if band.height() > height {
        band.headroom = 0;
    }
    let scale = band.scale;
    // A little below the middle, clear of what most games put there.
    let top = ((height - band.height()) / 2 + height * 18 / HEIGHT).max(0);
    let bottom = top + band.height();

    fill(canvas, (0, top), (width, bottom), GOLD);
    fill(canvas, (0, top + scale), (width, bottom - scale), OUTLINE);
    if band.heading_height > 0 {
        let (y, scale) = (top + 3 * scale + 3, band.heading_scale);
        let style = TextStyle::centred(scale).colour(GOLD);
        draw_wrapped(canvas, heading, y, LINE_HEIGHT, scale, style);
    }
    let y = top + band.heading_height + (band.headroom + 2) * scale;
    let step = band.headroom + TEXT_HEIGHT;
    draw_wrapped(canvas, prompt, y, step, scale, TextStyle::centred(scale));
}

/// The sizes of a prompt's parts.
struct Band {
    scale: i32,
    lines: i32,
    /// Above each line at scale 1, for accents and Chinese. ASCII needs none.
    headroom: i32,
    heading_scale: i32,
    /// In pixels.
    heading_height: i32,
}

impl Band {
    fn new(heading: &str, prompt: &str, width: i32, scale: i32) -> Band {
        let mut heading_scale = 2 * scale - 1;
        if text_width(heading, 1) > room(width, heading_scale) {
            heading_scale = scale;
        }
        let heading_height = match count_lines(heading, width, heading_scale) {
            0 => 0,
            lines => HEADING_HEIGHT * scale + (lines - 1) * LINE_HEIGHT * heading_scale,
        };
        Band {
            scale,
            lines: count_lines(prompt, width, scale),
            headroom: if prompt.is_ascii() {
                0
            } else {
                LINE_HEIGHT - TEXT_HEIGHT
            },
            heading_scale,
            heading_height,
        }
    }

    fn height(&self) -> i32 {
        self.heading_height + (self.lines * (self.headroom + TEXT_HEIGHT) + 6) * self.scale
    }
}

/// A band across the top, for whoever is making the game.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn draw_note(canvas: &mut Canvas, note: &str) {
    let bottom = count_lines(note, canvas.width, 1) * LINE_HEIGHT + 6;
    fill(canvas, (0, 0), (canvas.width, bottom + 1), GOLD);
    fill(canvas, (0, 0), (canvas.width, bottom), OUTLINE);
    draw_wrapped(
        canvas,
        note,
        4,
        LINE_HEIGHT,
        1,
        TextStyle::centred(1).colour(GOLD),
    );
}

/// `goal` is the tick that a seek is on its way to, if one is.
pub(crate) fn draw_frozen_mark(canvas: &mut Canvas, tick: u64, goal: Option<u64>) {
    let (width, height) = (canvas.width, canvas.height);
    let (long, short) = match goal.map(|goal| tick * 100 / goal.max(1)) {
        Some(share) => (format!("Replaying: {share}%"), format!("{share}%")),
        None => (format!("Frozen at tick {tick}"), format!("Tick {tick}")),
    };
    // A second line would hide much of so small a world.
    let is_roomy = count_lines(&long, width, 1) == 1;
    let mark = if is_roomy { long } else { short };
    let scale = if is_roomy && count_lines(&mark, width, 2) == 1 {
        2
    } else {
        1
    };
    let top = height - height / 20 - count_lines(&mark, width, scale) * TEXT_HEIGHT * scale;
    draw_wrapped(
        canvas,
        &mark,
        top,
        TEXT_HEIGHT,
        scale,
        TextStyle::centred(scale),
    );
}

/// `step` is from one line to the next, at scale 1.
fn draw_wrapped(
    canvas: &mut Canvas,
    text: &str,
    top: i32,
    step: i32,
    scale: i32,
    style: TextStyle,
) {
    let (middle, mut y) = (canvas.width / 2, top);
    wrap(text, room(canvas.width, scale), &mut |line| {
        draw_text(canvas, line, middle, y, style);
        y += step * scale;
    });
}

fn count_lines(text: &str, width: i32, scale: i32) -> i32 {
    let mut lines = 0;
    wrap(text, room(width, scale), &mut |_| lines += 1);
    lines
}

/// The widest text, as measured at scale 1, that fits across `width` pixels with its outline.
fn room(width: i32, scale: i32) -> i32 {
    width / scale - 3
}
