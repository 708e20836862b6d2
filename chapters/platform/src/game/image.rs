//! Pictures with transparency, and reading them from PNG files.

use super::file_kind::{FileKind, Wanted};
use crate::{Error, Result, Vec2};
use std::cell::RefCell;
use std::fmt;
use std::io::Cursor;
use std::sync::Arc;

/// A damaged header can claim any size, so a size is checked before it is allocated.
const LONGEST_SIDE: u32 = 8192;
const MOST_REMEMBERED: usize = 64;

thread_local! {
    /// The first files that were read, with their images. Each new game asks for the same art
    /// again, and decoding it takes longer than playing a thousand ticks.
    static REMEMBERED: RefCell<Vec<(Vec<u8>, Image)>> = RefCell::default();
}

/// A picture whose pixels are `0xAARRGGBB`. Alpha 0 is clear and 255 is solid.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    width: i32,
    height: i32,
    /// They never change, so copies of an image share them.
    pixels: Arc<Vec<u32>>,
    opaque: bool,
    cut_out: bool,
}

impl Image {
    /// An image from its pixels, top row first.
    ///
    /// # Panics
    /// If there are not `width * height` pixels.
    #[track_caller]
    pub fn new(width: i32, height: i32, pixels: Vec<u32>) -> Self {
        let count = pixels.len();
        assert!(
            width >= 0 && height >= 0 && count == width as usize * height as usize,
            "{count} pixels do not make a {width} x {height} image"
        );
        let opaque = pixels.iter().all(|pixel| pixel >> 24 == 0xff);
        let cut_out = opaque || pixels.iter().all(|pixel| matches!(pixel >> 24, 0 | 0xff));
        Self {
            width,
            height,
            pixels: Arc::new(pixels),
            opaque,
            cut_out,
        }
    }

    /// Reads a PNG file of any colour type and depth. `name` is for the error message.
    pub fn from_png(name: &str, bytes: &[u8]) -> Result<Self> {
        REMEMBERED.with_borrow_mut(|files| {
            if let Some((_, image)) = files.iter().find(|(file, _)| file == bytes) {
                return Ok(image.clone());
            }
            let image = Self::decode(name, bytes)?;
            if files.len() < MOST_REMEMBERED {
                files.push((bytes.to_vec(), image.clone()));
            }
            Ok(image)
        })
    }

    fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        let kind = FileKind::of(bytes);
        if kind != FileKind::Png {
            return Err(kind.refusal(name, Wanted::Picture));
        }
        let failed = |cause| Error::new(format!("cannot read {name} as a PNG: {cause}"));
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(failed)?;
        let (width, height) = reader.info().size();
        if width.max(height) > LONGEST_SIDE {
            return Err(Error::new(format!(
                "{name} is {width} x {height} pixels; a side may be {LONGEST_SIDE} at most"
            )));
        }
        let mut samples = vec![0; width as usize * height as usize * 4];
        let frame = reader.next_frame(&mut samples).map_err(failed)?;
        let pixels = pack(&samples[..frame.buffer_size()], frame.color_type.samples());
        Ok(Self::new(frame.width as i32, frame.height as i32, pixels))
    }

    /// The same, for art that the game's rules need to be of one `size`.
    pub fn from_sized_png(name: &str, bytes: &[u8], size: Vec2) -> Result<Self> {
        let image = Self::from_png(name, bytes)?;
        if image.size() != size {
            return Err(Error::new(format!(
                "{name} is {} x {} pixels, and the game needs {} x {}",
                image.width, image.height, size.x, size.y
            )));
        }
        Ok(image)
    }

    /// Pixels in a row.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The width and height.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    /// The pixel at (x, y). Everything outside the image is 0: clear.
    #[inline]
    pub fn pixel(&self, x: i32, y: i32) -> u32 {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.pixels[y as usize * self.width as usize + x as usize]
        } else {
            0
        }
    }

    /// Row `y`, from left to right.
    ///
    /// # Panics
    /// If the image has no such row.
    #[inline]
    #[track_caller]
    pub fn row(&self, y: i32) -> &[u32] {
        let (width, height) = (self.width as usize, self.height);
        assert!(
            (0..height).contains(&y),
            "row {y} is outside an image of {height} rows"
        );
        &self.pixels[y as usize * width..][..width]
    }

    /// Whether every pixel is solid, so that rows can be copied without blending.
    pub fn is_opaque(&self) -> bool {
        self.opaque
    }

    /// Whether every pixel is either solid or clear, so that no colours need mixing.
    pub fn is_cut_out(&self) -> bool {
        self.cut_out
    }
}

// Without the pixels, which would fill the screen.
impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Image({} x {})", self.width, self.height)
    }
}

/// Decoded pixels, of `count` samples each, as `0xAARRGGBB`.
fn pack(samples: &[u8], count: usize) -> Vec<u32> {
    match count {
        1 => convert(samples, |[grey]| [0xff, grey, grey, grey]),
        2 => convert(samples, |[grey, alpha]| [alpha, grey, grey, grey]),
        3 => convert(samples, |[red, green, blue]| [0xff, red, green, blue]),
        _ => convert(samples, |[red, green, blue, alpha]| {
            [alpha, red, green, blue]
        }),
    }
}

fn convert<const N: usize>(samples: &[u8], reorder: impl Fn([u8; N]) -> [u8; 4]) -> Vec<u32> {
    let pixels = samples.as_chunks().0.iter();
    pixels
        .map(|&pixel| u32::from_be_bytes(reorder(pixel)))
        .collect()
}
