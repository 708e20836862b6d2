//! Where two frames differ. If their games differ in one thing, those are that thing's pixels,
//! however the rest is decorated.

use std::collections::BTreeSet;

use platform::{Canvas, Rect, Vec2};

/// The x and y of a pixel.
pub type Pixel = (i32, i32);

/// An area that holds any frame.
pub const EVERYWHERE: Rect = Rect::new(0.0, 0.0, 1e5, 1e5);

/// The pixels of `area` in which two frames differ, row by row.
pub fn changes(a: &Canvas, b: &Canvas, area: Rect) -> Vec<Pixel> {
    let ([left, right], [top, bottom]) = spans(a, area);
    let mut changed = Vec::new();
    for y in top..bottom {
        let row = (y * a.width + left) as usize..(y * a.width + right) as usize;
        let (one, other) = (&a.pixels[row.clone()], &b.pixels[row]);
        if one != other {
            for at in 0..one.len() {
                if one[at] != other[at] {
                    changed.push((left + at as i32, y));
                }
            }
        }
    }
    changed
}

/// Those of them in which the difference is enough for an eye to see.
pub fn visible_changes(a: &Canvas, b: &Canvas, area: Rect) -> Vec<Pixel> {
    let mut changed = changes(a, b, area);
    changed.retain(|&it| distance(colour(a, it), colour(b, it)) >= 5);
    changed
}

/// The columns and the rows of `area` that are in the frame.
pub(super) fn spans(frame: &Canvas, area: Rect) -> ([i32; 2], [i32; 2]) {
    let ((left, top), (width, height)) = (area.position().to_pixel(), area.size().to_pixel());
    (
        [left, left.saturating_add(width.max(0))].map(|x| x.clamp(0, frame.width)),
        [top, top.saturating_add(height.max(0))].map(|y| y.clamp(0, frame.height)),
    )
}

/// The colour of a pixel, or of the nearest one in the frame.
pub fn colour(frame: &Canvas, (x, y): Pixel) -> u32 {
    let (x, y) = (x.clamp(0, frame.width - 1), y.clamp(0, frame.height - 1));
    frame.pixels[(y * frame.width + x) as usize]
}

/// Whether two frames differ in this pixel.
pub fn differs(a: &Canvas, b: &Canvas, pixel: Pixel) -> bool {
    colour(a, pixel) != colour(b, pixel)
}

/// The box with a `margin` on every side.
pub fn grown(rect: Rect, margin: f32) -> Rect {
    let margin = Vec2::new(margin, margin);
    Rect::at(rect.position() - margin, rect.size() + margin * 2.0)
}

/// Whether the pixel is more than `margin` from every one of the `boxes`.
pub fn is_away((x, y): Pixel, boxes: &[Rect], margin: f32) -> bool {
    let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
    for it in boxes {
        let is_level = y > it.y - margin && y < it.y + it.height + margin;
        if is_level && x > it.x - margin && x < it.x + it.width + margin {
            return false;
        }
    }
    true
}

pub(super) fn meets(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

/// The least box that holds them all.
pub(super) fn bounds(pixels: &[Pixel]) -> Option<Rect> {
    let (xs, ys) = (pixels.iter().map(|it| it.0), pixels.iter().map(|it| it.1));
    let (left, top) = (xs.clone().min()?, ys.clone().min()?);
    let (width, height) = (xs.max()? + 1 - left, ys.max()? + 1 - top);
    let [left, top, width, height] = [left, top, width, height].map(|it| it as f32);
    Some(Rect::new(left, top, width, height))
}

/// Whether the pixels lie all over the frame, as scenery does and a number does not.
pub fn are_scattered(frame: &Canvas, pixels: &[Pixel]) -> bool {
    const CELL: i32 = 40;
    let mut cells = Vec::from_iter(pixels.iter().map(|(x, y)| (x / CELL, y / CELL)));
    cells.dedup();
    BTreeSet::from_iter(cells).len() as i32 * CELL * CELL > frame.width * frame.height / 5
}

/// The most that one of red, green and blue differs by.
fn distance(a: u32, b: u32) -> u32 {
    let channel = |shift: u32| (a >> shift & 255).abs_diff(b >> shift & 255);
    channel(0).max(channel(8)).max(channel(16))
}

/// How far, from 0 to 255, at least a third of an `area` is from its colours in the `twin`.
pub fn tint(frame: &Canvas, twin: &Canvas, area: Rect) -> u32 {
    let ([left, right], [top, bottom]) = spans(frame, area);
    let (width, count) = (right - left, (right - left) * (bottom - top));
    // A prime, so that no column is favoured.
    let some = (0..count)
        .step_by(211)
        .map(|at| (left + at % width, top + at / width));
    let mut distances =
        Vec::from_iter(some.map(|it| distance(colour(frame, it), colour(twin, it))));
    distances.sort_unstable();
    distances[distances.len() * 2 / 3]
}

/// The pixels on each side of the edges in and round some boxes of a frame, by which to find the
/// same things in another frame.
pub struct Outline {
    pixels: Vec<(Pixel, u32)>,
    edges: Vec<[Pixel; 2]>,
}

impl Outline {
    const LEAST_CONTRAST: u32 = 24;
    const MOST_PIXELS: usize = 500;
    /// How far away the things are looked for.
    const REACH: i32 = 16;

    /// The outline of what `frame` has in the `boxes`.
    pub fn of(frame: &Canvas, boxes: &[Rect]) -> Outline {
        let (mut pixels, mut edges) = (Vec::new(), Vec::new());
        for &rect in boxes {
            let ([left, right], [top, bottom]) = spans(frame, grown(rect, 1.0));
            let across = (left..right - 1).map(|x| (x, (top + bottom) / 2));
            let down = (top..bottom - 1).map(|y| ((left + right) / 2, y));
            let across = across.map(|(x, y)| [(x, y), (x + 1, y)]);
            for pair in across.chain(down.map(|(x, y)| [(x, y), (x, y + 1)])) {
                let [one, other] = pair.map(|it| (it, colour(frame, it)));
                if distance(one.1, other.1) >= Self::LEAST_CONTRAST {
                    pixels.extend([one, other]);
                    edges.push(pair);
                }
            }
        }
        let step = (pixels.len() / Self::MOST_PIXELS) | 1;
        let pixels = Vec::from_iter(pixels.into_iter().step_by(step));
        Outline { pixels, edges }
    }

    /// How badly it fits `frame`, once it is moved by this much.
    pub fn misfit(&self, frame: &Canvas, (across, down): Pixel) -> u32 {
        let mut sum = 0;
        for &((x, y), wanted) in &self.pixels {
            sum += distance(colour(frame, (x + across, y + down)), wanted);
        }
        sum
    }

    /// How far the things are from their place in `frame`: (0, 0), unless a move fits far better.
    pub fn shift_in(&self, frame: &Canvas) -> Pixel {
        let (mut best, mut least) = ((0, 0), self.misfit(frame, (0, 0)) / 3);
        if least as usize <= self.pixels.len() {
            return best;
        }
        let reach = || -Self::REACH..=Self::REACH;
        let mut shifts = Vec::from_iter(reach().flat_map(|x| reach().map(move |y| (x, y))));
        shifts.sort_by_key(|(x, y)| x * x + y * y);
        for shift in shifts {
            let misfit = self.misfit(frame, shift);
            if misfit < least {
                (best, least) = (shift, misfit);
            }
        }
        // Where light and dark have changed places, the colours fit better beside the edges.
        let mut unmoved = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y)));
        let found = self.edges_in(frame, best);
        let is_no_better = unmoved.any(|it| it != best && self.edges_in(frame, it) >= found);
        if is_no_better { (0, 0) } else { best }
    }

    /// How many of its edges `frame` has, in any colours, once it is moved by this much.
    fn edges_in(&self, frame: &Canvas, (across, down): Pixel) -> usize {
        let is_there = |edge: &&[Pixel; 2]| {
            let [one, other] = edge.map(|(x, y)| colour(frame, (x + across, y + down)));
            distance(one, other) >= Self::LEAST_CONTRAST / 2
        };
        self.edges.iter().filter(is_there).count()
    }
}
