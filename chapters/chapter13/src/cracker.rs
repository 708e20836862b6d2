//! The first kind of item.

use chapter07::GROUND_SPEED;
use platform::{Image, Result, Vec2};

use crate::Kind;

// ANCHOR: cracker
/// A square cracker.
pub const CRACKER: Kind = Kind {
    label: "cracker",
    event: "picked:cracker",
    size: Vec2::new(20.0, 20.0),
    speed: GROUND_SPEED,
};
// ANCHOR_END: cracker

/// Decodes the cracker's picture.
pub fn cracker_image() -> Result<Image> {
    let file = include_bytes!("../assets/cracker.png");
    Image::from_sized_png("cracker.png", file, CRACKER.size)
}
