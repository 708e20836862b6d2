//! A grid of pixels, and what a figure does to it.

use std::collections::HashMap;

use platform::{Canvas, Image};

/// The pixels between frames that stand side by side.
const GUTTER: usize = 4;
const GUTTER_COLOUR: u32 = 0x26_2a_35;

/// Rows of `0x00RRGGBB`.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Frame {
    pub fn of(canvas: &Canvas) -> Self {
        Self {
            width: canvas.width as usize,
            pixels: canvas.pixels.iter().map(|it| it & 0xff_ff_ff).collect(),
        }
    }

    pub fn of_image(image: &Image) -> Self {
        let pixels = (0..image.height()).flat_map(|y| image.row(y));
        Self {
            width: image.width() as usize,
            pixels: pixels.map(|it| it & 0xff_ff_ff).collect(),
        }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.pixels.chunks(self.width)
    }

    pub fn cropped(&self, [x, y, width, height]: [usize; 4]) -> Self {
        let rows = self.rows().skip(y).take(height);
        let pixels = rows.flat_map(|row| &row[x..x + width]).copied().collect();
        Self { width, pixels }
    }

    pub fn zoomed(self, zoom: usize) -> Self {
        if zoom == 1 {
            return self;
        }
        let mut pixels = Vec::new();
        for row in self.rows() {
            let wide = row.iter().flat_map(|&it| std::iter::repeat_n(it, zoom));
            pixels.extend(wide.collect::<Vec<_>>().repeat(zoom));
        }
        let width = self.width * zoom;
        Self { width, pixels }
    }

    /// Joins one or more frames of one size.
    pub fn side_by_side(frames: &[Self]) -> Self {
        let mut pixels = Vec::new();
        for y in 0..frames[0].height() {
            let rows: Vec<_> = frames.iter().filter_map(|it| it.rows().nth(y)).collect();
            pixels.extend(rows.join(&[GUTTER_COLOUR; GUTTER][..]));
        }
        let width = pixels.len() / frames[0].height();
        Self { width, pixels }
    }

    /// Each pixel's place in `palette`, which holds all its colours and at most 256.
    pub fn indices(&self, palette: &[u32]) -> Vec<u8> {
        let mut indices = Vec::with_capacity(self.pixels.len());
        for run in self.pixels.chunk_by(u32::eq) {
            let index = palette.iter().position(|&it| it == run[0]).unwrap_or(0);
            indices.resize(indices.len() + run.len(), index as u8);
        }
        indices
    }

    /// Whether the two have one size, and differ in at most `allowance` pixels.
    pub fn resembles(&self, other: &Self, allowance: usize) -> bool {
        let differing = self
            .pixels
            .iter()
            .zip(&other.pixels)
            .filter(|(a, b)| a != b);
        (self.width, self.height()) == (other.width, other.height())
            && (self == other || differing.count() <= allowance)
    }
}

/// The colours of these frames, commonest first.
pub fn palette(frames: &[Frame]) -> Vec<u32> {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    for run in frames.iter().flat_map(|it| it.pixels.chunk_by(u32::eq)) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours: Vec<u32> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    colours
}

/// Keeps the commonest colours, and turns each other one into the nearest of those.
pub fn limit_colours(frames: &mut [Frame], most: usize) {
    let palette = palette(frames);
    let Some((kept, rare @ [_, ..])) = palette.split_at_checked(most) else {
        return;
    };
    let nearest = |&colour: &u32| {
        let nearest = kept.iter().min_by_key(|&&it| distance(it, colour))?;
        Some((colour, *nearest))
    };
    let substitutes: HashMap<u32, u32> = rare.iter().filter_map(nearest).collect();
    for run in frames
        .iter_mut()
        .flat_map(|it| it.pixels.chunk_by_mut(u32::eq))
    {
        if let Some(&substitute) = substitutes.get(&run[0]) {
            run.fill(substitute);
        }
    }
}

fn distance(a: u32, b: u32) -> u32 {
    let channels = a.to_be_bytes().into_iter().zip(b.to_be_bytes());
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(width: usize, pixels: &[u32]) -> Frame {
        let pixels = pixels.to_vec();
        Frame { width, pixels }
    }

    #[test]
    fn crops_zooms_and_joins() {
        let corner = frame(3, &[1, 2, 3, 4, 5, 6]).cropped([1, 1, 2, 1]);
        assert_eq!(corner.zoomed(2), frame(4, &[5, 5, 6, 6, 5, 5, 6, 6]));

        let joined = Frame::side_by_side(&[frame(1, &[1, 2]), frame(1, &[3, 4])]);
        let g = GUTTER_COLOUR;
        assert_eq!(joined, frame(6, &[1, g, g, g, g, 3, 2, g, g, g, g, 4]));
    }

    #[test]
    fn a_rare_colour_becomes_the_nearest_common_one() {
        let mut frames = [frame(3, &[0, 0, 200]), frame(3, &[200, 190, 5])];
        limit_colours(&mut frames, 2);
        assert_eq!(frames[1].pixels, [200, 200, 0]);
    }

    #[test]
    fn resemblance_counts_pixels_and_needs_one_size() {
        let original = frame(2, &[1, 2, 3, 4]);
        assert!(original.resembles(&frame(2, &[1, 2, 3, 9]), 1));
        assert!(!original.resembles(&frame(2, &[1, 2, 9, 9]), 1));
        assert!(!original.resembles(&frame(4, &[1, 2, 3, 4]), 1));
    }
}
