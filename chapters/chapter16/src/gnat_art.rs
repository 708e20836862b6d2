//! What a gnat looks like.

use platform::{Image, Result};

use crate::GNAT;

/// Decodes the gnat's picture.
pub fn gnat_image() -> Result<Image> {
    let file = include_bytes!("../assets/gnat.png");
    Image::from_sized_png("gnat.png", file, GNAT.size)
}
