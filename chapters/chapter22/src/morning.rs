//! This chapter's art: morning, at the foot of a wood.

use platform::{Image, Result};

use crate::{Backdrop, Legend, Scenery, Sheet, TILE};

/// The wood's scenery, for a map with the letters in `legend`.
pub fn morning(legend: Legend) -> Result<Scenery> {
    let backdrop = Backdrop::new(
        Image::from_png("sky.png", include_bytes!("../assets/sky.png"))?,
        Image::from_png("far.png", include_bytes!("../assets/far.png"))?,
        Image::from_png("near.png", include_bytes!("../assets/near.png"))?,
    );
    let tiles = Image::from_png("tiles.png", include_bytes!("../assets/tiles.png"))?;
    Scenery::new(&tiles, backdrop, legend)
}

/// The frames of a berry that glints.
pub fn berry_sheet() -> Result<Sheet> {
    let image = Image::from_png("berry.png", include_bytes!("../assets/berry.png"))?;
    Sheet::cut(&image, TILE as i32, TILE as i32)
}
