//! A long pipe is put together from two small pictures.

use platform::{Image, Result, Vec2};

use crate::PIPE_SIZE;

/// The sizes of the pieces, in pixels. Each is as wide as a pipe's box.
const RIM_SIZE: Vec2 = Vec2::new(PIPE_SIZE.x, 20.0);
const SHAFT_SIZE: Vec2 = Vec2::new(PIPE_SIZE.x, 40.0);

/// The pieces of a pipe's picture.
#[derive(Debug)]
pub struct PipeArt {
    rim: Image,
    shaft: Image,
}

impl PipeArt {
    /// Decodes the pieces.
    pub fn load() -> Result<PipeArt> {
        let rim = include_bytes!("../assets/pipe_rim.png");
        let shaft = include_bytes!("../assets/pipe_shaft.png");
        Ok(PipeArt {
            rim: Image::from_sized_png("pipe_rim.png", rim, RIM_SIZE)?,
            shaft: Image::from_sized_png("pipe_shaft.png", shaft, SHAFT_SIZE)?,
        })
    }

    // ANCHOR: compose
    /// A new picture of a whole pipe, with its mouth at the top.
    pub fn lower(&self) -> Image {
        self.compose(|row| row)
    }

    /// A new picture of a whole pipe, with its mouth at the bottom.
    pub fn upper(&self) -> Image {
        self.compose(|row| PIPE_SIZE.y as i32 - 1 - row)
    }

    /// `depth` says how far each row is from the mouth.
    fn compose(&self, depth: fn(i32) -> i32) -> Image {
        let (width, height) = PIPE_SIZE.to_pixel();
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for row in 0..height {
            let past_rim = depth(row) - self.rim.height();
            let (piece, y) = if past_rim < 0 {
                (&self.rim, depth(row))
            } else {
                (&self.shaft, past_rim % self.shaft.height())
            };
            pixels.extend((0..width).map(|x| piece.pixel(x, y)));
        }
        Image::new(width, height, pixels)
    }
    // ANCHOR_END: compose
}
