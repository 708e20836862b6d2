//! The pixels that a game draws on.

use crate::{Error, Result};
use std::fmt;

/// A picture in memory: `height` rows of `width` pixels, top row first.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Canvas {
    /// Pixels in a row.
    pub width: i32,
    /// Rows.
    pub height: i32,
    /// Colours as `0x00RRGGBB`. The top byte is ignored.
    pub pixels: Vec<u32>,
}

impl Canvas {
    /// A black canvas. A negative size counts as 0.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let pixels = vec![0; width as usize * height as usize];
        Self {
            width,
            height,
            pixels,
        }
    }

    /// Row `y`, from left to right.
    ///
    /// # Panics
    /// If the canvas has no such row.
    #[inline]
    #[track_caller]
    pub fn row_mut(&mut self, y: i32) -> &mut [u32] {
        let (width, height) = (self.width as usize, self.height);
        assert!(
            (0..height).contains(&y),
            "row {y} is outside a canvas of {height} rows"
        );
        &mut self.pixels[y as usize * width..][..width]
    }

    /// The canvas as the bytes of a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let failed = |cause| Error::new(format!("cannot make a PNG: {cause}"));
        let mut rgb = vec![[0; 3]; self.pixels.len()];
        for (bytes, pixel) in rgb.iter_mut().zip(&self.pixels) {
            *bytes = [(pixel >> 16) as u8, (pixel >> 8) as u8, *pixel as u8];
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fastest);
        let mut writer = encoder.write_header().map_err(failed)?;
        writer
            .write_image_data(rgb.as_flattened())
            .map_err(failed)?;
        writer.finish().map_err(failed)?;
        Ok(file)
    }
}

// Without the pixels, which would fill the screen.
impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Canvas({} x {})", self.width, self.height)
    }
}
