//! An item that neither a box nor a circle fits.

use chapter07::GROUND_SPEED;
use chapter13::Kind;
use platform::{Image, Result, Vec2};

// ANCHOR: twig
/// A forked twig, for the nest.
pub const TWIG: Kind = Kind {
    label: "twig",
    event: "picked:twig",
    size: Vec2::new(48.0, 40.0),
    speed: GROUND_SPEED,
};
// ANCHOR_END: twig

/// Decodes the twig's picture.
pub fn twig_image() -> Result<Image> {
    let file = include_bytes!("../assets/twig.png");
    Image::from_sized_png("twig.png", file, TWIG.size)
}
