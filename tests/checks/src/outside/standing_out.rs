//! Does one box of one frame show a thing? This is a guess, for when no twin can tell.
//!
//! Scenery is much the same all along a row, even when it scrolls. So a box shows a thing if it
//! has more of some colours than nearly all the boxes of its size beside it. That must hold in
//! its left, right, top and bottom halves, which a picture that is half a box out cannot do.

use std::collections::BTreeMap;

use platform::{Canvas, Rect};

use super::difference::meets;
use super::twin::{Flaw, SOLID_SHARE, Side, halves_in_view};

/// The share of each half that must stand out. The pages ask for twice this.
const LEAST_SHARE: f32 = 0.05;
/// The share of the boxes beside it that a colour must be rarer in.
const MOST_NEIGHBOURS: f32 = 0.8;

/// How many pixels of each colour lie in the left, right, top and bottom halves of a box.
type Colours = BTreeMap<u32, [u32; 4]>;

/// Judges the parts of `rect` that are in the frame. No box that meets one of `things` counts as
/// scenery.
pub(super) fn flaw(frame: &Canvas, rect: Rect, things: &[Rect]) -> Option<Flaw> {
    let is_inside = |left: f32, right: f32| left >= 0.0 && right <= frame.width as f32;
    let scenery_at = |x: f32| {
        let other = Rect { x, ..rect };
        let is_free = !things.iter().chain([&rect]).any(|it| meets(other, *it));
        (is_inside(x, other.right()) && is_free).then(|| colours_by_half(frame, other))
    };
    let lefts = (0..frame.width).step_by(rect.width as usize / 2);
    let beside = Vec::from_iter(lefts.filter_map(|x| scenery_at(x as f32)));
    let (own, area) = (colours_by_half(frame, rect), rect.width * rect.height);

    // A thing that is too wide is in many of the boxes beside it, so compare with the middle one.
    let share_over = |others: &[Colours]| {
        let [left, right, ..] = standing_out(&own, others, 0.5);
        (left + right) as f32 / area
    };
    for (side, x) in [
        (Side::Left, rect.x - rect.width),
        (Side::Right, rect.right()),
    ] {
        if let Some(next) = scenery_at(x)
            && share_over(&[next]) < LEAST_SHARE
            && share_over(&beside) >= SOLID_SHARE
        {
            return Some(Flaw::Spills(side));
        }
    }

    let counts = standing_out(&own, &beside, MOST_NEIGHBOURS);
    let halves = halves_in_view(frame, rect).into_iter().zip(counts);
    let halves = halves.filter_map(|((name, half), count)| {
        half.map(|_| (name, count as f32 >= area / 2.0 * LEAST_SHARE))
    });
    Flaw::of_halves(&Vec::from_iter(halves))
}

/// For each half, how many more pixels of its colours it has than a `share` of the boxes `beside`.
fn standing_out(colours: &Colours, beside: &[Colours], share: f32) -> [u32; 4] {
    let mut extra = [0; 4];
    for (colour, counts) in colours {
        for half in 0..4 {
            let others = beside
                .iter()
                .map(|it| it.get(colour).map_or(0, |it| it[half]));
            let mut others = Vec::from_iter(others);
            others.sort_unstable();
            let usual = others.get((others.len() as f32 * share) as usize);
            extra[half] += counts[half].saturating_sub(usual.map_or(0, |it| *it));
        }
    }
    extra
}

fn colours_by_half(frame: &Canvas, rect: Rect) -> Colours {
    let ((left, top), (width, height)) = (rect.position().to_pixel(), rect.size().to_pixel());
    let edges = [left, left + width / 2, left + width].map(|x| x.clamp(0, frame.width) as usize);
    let mut colours = Colours::new();
    for y in (-top).max(0)..height.min(frame.height - top) {
        let row = &frame.pixels[((top + y) * frame.width) as usize..];
        for side in 0..2 {
            for stretch in row[edges[side]..edges[side + 1]].chunk_by(|a, b| a == b) {
                let counts = colours.entry(stretch[0]).or_default();
                counts[side] += stretch.len() as u32;
                counts[if y < height / 2 { 2 } else { 3 }] += stretch.len() as u32;
            }
        }
    }
    colours
}
