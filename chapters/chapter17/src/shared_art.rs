//! The pictures that a later chapter draws in its own way.

use platform::{Image, Result};

use crate::SHIELD;

/// Decodes the game's name, as the title screen shows it.
pub fn title_image() -> Result<Image> {
    Image::from_png("title.png", include_bytes!("../assets/title.png"))
}

/// Decodes the picture of a shield that waits to be picked up.
pub fn shield_image() -> Result<Image> {
    let file = include_bytes!("../assets/shield.png");
    Image::from_sized_png("shield.png", file, SHIELD.size)
}
