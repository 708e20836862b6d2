//! An image's shape without its colours: one bit for each pixel.

use chapter05::alpha;
use platform::Image;

// ANCHOR: mask
/// A pixel is solid when its alpha is at least this: half opaque or more.
const SOLID_ALPHA: u32 = 128;

/// Which pixels of an image are solid.
#[derive(Debug)]
pub struct Mask {
    width: i32,
    height: i32,
    /// The pixel (`x`, `y`) is bit `x % 64` of word `y` of strip `x / 64`. Bits
    /// past the width are 0.
    strips: Vec<Vec<u64>>,
}
// ANCHOR_END: mask

impl Mask {
    /// A mask with no solid pixel.
    pub fn empty(width: i32, height: i32) -> Mask {
        let strip = vec![0; height as usize];
        Mask {
            width,
            height,
            strips: vec![strip; (width as usize).div_ceil(64)],
        }
    }

    // ANCHOR: from_image
    /// The mask of an image, of the same size.
    pub fn from_image(image: &Image) -> Mask {
        let mut mask = Mask::empty(image.width(), image.height());
        for y in 0..image.height() {
            for x in 0..image.width() {
                if alpha(image.pixel(x, y)) >= SOLID_ALPHA {
                    mask.set_solid(x, y);
                }
            }
        }
        mask
    }
    // ANCHOR_END: from_image

    /// Its width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    // ANCHOR: bits
    /// Makes a pixel solid. Nothing outside the mask can be.
    pub fn set_solid(&mut self, x: i32, y: i32) {
        if self.contains(x, y) {
            self.strips[x as usize / 64][y as usize] |= 1 << (x % 64);
        }
    }

    /// Is this pixel solid? Nothing outside the mask is.
    pub fn is_solid(&self, x: i32, y: i32) -> bool {
        self.contains(x, y) && (self.strips[x as usize / 64][y as usize] >> (x % 64)) & 1 == 1
    }

    /// The word that holds the pixel (`x`, `y`), which must be in the mask, and
    /// every word below it.
    #[track_caller] // A panic names the line that called this.
    pub fn words_down(&self, x: i32, y: i32) -> &[u64] {
        assert!(x >= 0 && y >= 0, "({x}, {y}) is outside the mask");
        &self.strips[x as usize / 64][y as usize..]
    }
    // ANCHOR_END: bits

    fn contains(&self, x: i32, y: i32) -> bool {
        x >= 0 && x < self.width && y >= 0 && y < self.height
    }
}
