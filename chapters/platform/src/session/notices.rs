//! What the platform itself tells the player.

use super::overlay::fill;
use crate::game::text::{CELL_WIDTH, OUTLINE};
use crate::{Canvas, HEIGHT, TextStyle, draw_text};

pub(crate) const GOLD: u32 = 0xffd166;
/// From one line of text to the next, at scale 1.
const LINE_HEIGHT: i32 = 11;
const HEADING_HEIGHT: i32 = 21;

/// A band across the middle: `prompt` on as many lines as it needs, and a heading if there is room.
pub(crate) fn draw_prompt(canvas: &mut Canvas, prompt: &str) {
    let (width, height) = (canvas.width, canvas.height);
    let band_height = |scale, heading_height| {
        let lines = wrap(prompt, columns(width, scale)).count() as i32;
        (heading_height + lines * LINE_HEIGHT + 6) * scale
    };
    let is_roomy = columns(width, 2) >= 20 && band_height(2, HEADING_HEIGHT) <= height / 2;
    let scale = if is_roomy { 2 } else { 1 };
    let has_heading = band_height(scale, HEADING_HEIGHT) <= height;
    let heading_height = if has_heading { HEADING_HEIGHT } else { 0 };
    let band_height = band_height(scale, heading_height);
    // A little below the middle, clear of what most games put there.
    let top = ((height - band_height) / 2 + height * 18 / HEIGHT).max(0);
    let bottom = top + band_height;

    fill(canvas, (0, top), (width, bottom), GOLD);
    fill(canvas, (0, top + scale), (width, bottom - scale), OUTLINE);
    if has_heading {
        let style = TextStyle::centred(2 * scale - 1).colour(GOLD);
        draw_text(canvas, "Ready?", width / 2, top + 3 * scale + 3, style);
    }
    for (line, row) in wrap(prompt, columns(width, scale)).zip(0..) {
        let y = top + (heading_height + row * LINE_HEIGHT + 2) * scale;
        draw_text(canvas, line, width / 2, y, TextStyle::centred(scale));
    }
}

pub(crate) fn draw_frozen_mark(canvas: &mut Canvas, tick: u64) {
    let (width, height) = (canvas.width, canvas.height);
    let mark = format!("Frozen at tick {tick}");
    let scale = if columns(width, 2) >= mark.len() {
        2
    } else {
        1
    };
    let lines = || wrap(&mark, columns(width, scale));
    let top = height - height / 20 - lines().count() as i32 * LINE_HEIGHT * scale;
    for (line, row) in lines().zip(0..) {
        let y = top + row * LINE_HEIGHT * scale;
        draw_text(canvas, line, width / 2, y, TextStyle::centred(scale));
    }
}

/// How many characters fit across `width` pixels, outline included.
fn columns(width: i32, scale: i32) -> usize {
    ((width - 2 * scale) / (CELL_WIDTH * scale)).max(1) as usize
}

/// Breaks `text` at its line ends and between words, or inside a word that no line can hold.
fn wrap(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |mut rest| {
        std::iter::from_fn(move || {
            rest = rest.trim();
            let end = match rest.char_indices().nth(columns) {
                None => rest.len(),
                Some((limit, ' ')) => limit,
                Some((limit, _)) => rest[..limit].rfind(' ').unwrap_or(limit),
            };
            let (line, after) = rest.split_at(end);
            rest = after;
            Some(line.trim_end()).filter(|line| !line.is_empty())
        })
    })
}
