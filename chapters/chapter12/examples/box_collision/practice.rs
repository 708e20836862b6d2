//! A harmless box to fly through, which shows the test at work on each axis.

use chapter01::{BLUE, CREAM, GOLD, INK, fill_rect};
use chapter12::{overlaps, spans_overlap};
use platform::{Canvas, Rect, TextStyle, WIDTH, draw_text};

/// Where the shadows fall: a row of the ground, and a column at the left edge.
const X_AXIS: f32 = 544.0;
const Y_AXIS: f32 = 4.0;
/// How thick a shadow is drawn, in pixels.
const SHADOW: f32 = 8.0;

/// Where the box is after `ticks`, in the world. It drifts left, and comes round again.
pub fn practice_box(ticks: u32) -> Rect {
    let drift = (ticks % 216) as f32 * 2.0;
    Rect::new(WIDTH as f32 - drift, 300.0, 72.0, 96.0)
}

/// Draws the box, gold while the bird overlaps it.
pub fn draw_box(canvas: &mut Canvas, bird: Rect, practice: Rect) {
    let colour = if overlaps(bird, practice) {
        GOLD
    } else {
        CREAM
    };
    fill(canvas, practice, colour);
}

/// Draws the shadows of both boxes, and what the test says about them.
pub fn draw_shadows(canvas: &mut Canvas, bird: Rect, practice: Rect) {
    for (rect, lane, colour) in [(bird, 0.0, BLUE), (practice, SHADOW, CREAM)] {
        let on_x = Rect::new(rect.x, X_AXIS + lane, rect.width, SHADOW);
        let on_y = Rect::new(Y_AXIS + lane, rect.y, SHADOW, rect.height);
        fill(canvas, on_x, colour);
        fill(canvas, on_y, colour);
    }

    let on_x = spans_overlap(bird.x, bird.right(), practice.x, practice.right());
    let on_y = spans_overlap(bird.y, bird.bottom(), practice.y, practice.bottom());
    let hit = overlaps(bird, practice);
    for (name, yes, x) in [("x", on_x, 60), ("y", on_y, 160), ("box", hit, 280)] {
        let (word, colour) = if yes { ("yes", GOLD) } else { ("no", CREAM) };
        let style = TextStyle::centred(2).colour(colour);
        draw_text(canvas, format_args!("{name}: {word}"), x, 564, style);
    }
}

/// Fills a box, inside a dark outline.
fn fill(canvas: &mut Canvas, rect: Rect, colour: u32) {
    let ((x, y), (width, height)) = (rect.position().to_pixel(), rect.size().to_pixel());
    fill_rect(canvas, x, y, width, height, INK);
    fill_rect(canvas, x + 1, y + 1, width - 2, height - 2, colour);
}
