//! Many pictures in one image.

use chapter05::draw_image;
use platform::{Canvas, Error, Image, Result};

// ANCHOR: sheet
/// Frames of one size, numbered from 0: left to right, and then down.
#[derive(Debug)]
pub struct Sheet {
    frames: Vec<Image>,
    mirrored: Vec<Image>,
}

impl Sheet {
    /// Cuts `image` into frames of `width` by `height` pixels.
    pub fn cut(image: &Image, width: i32, height: i32) -> Result<Sheet> {
        let (across, down) = count_frames(image, width, height)?;
        let (mut frames, mut mirrored) = (Vec::new(), Vec::new());
        for frame in 0..across * down {
            let (left, top) = (frame % across * width, frame / across * height);
            let (mut pixels, mut backwards) = (Vec::new(), Vec::new());
            for y in top..top + height {
                let row = &image.row(y)[left as usize..][..width as usize];
                pixels.extend(row);
                backwards.extend(row.iter().rev());
            }
            frames.push(Image::new(width, height, pixels));
            mirrored.push(Image::new(width, height, backwards));
        }
        Ok(Sheet { frames, mirrored })
    }

    /// Draws one frame with its top left corner at (`x`, `y`). A `flipped` one is
    /// mirrored, left for right. After the last frame, the numbers begin again.
    pub fn draw(&self, canvas: &mut Canvas, frame: usize, x: i32, y: i32, flipped: bool) {
        let images = if flipped {
            &self.mirrored
        } else {
            &self.frames
        };
        draw_image(canvas, &images[frame % images.len()], x, y);
    }
}
// ANCHOR_END: sheet

/// How many frames of this size `image` has across, and how many down. It is an
/// error unless they fill it exactly.
fn count_frames(image: &Image, width: i32, height: i32) -> Result<(i32, i32)> {
    let (whole_width, whole_height) = (image.width(), image.height());
    let fits = |side: i32, whole: i32| (1..=whole).contains(&side) && whole % side == 0;
    if !fits(width, whole_width) || !fits(height, whole_height) {
        return Err(Error::new(format!(
            "a sheet of {whole_width} x {whole_height} pixels \
             cannot be cut into frames of {width} x {height}"
        )));
    }
    Ok((whole_width / width, whole_height / height))
}
