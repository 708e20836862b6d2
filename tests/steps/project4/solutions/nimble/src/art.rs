//! The pictures.

use chapter22::{Backdrop, Legend, Scenery, Sheet};
use chapter23::Sprites;
use platform::{Image, Result};

const LEGEND: Legend = Legend {
    ground: '#',
    branch: '=',
    props: &[('^', 20), ('F', 30)],
};

/// Frames of [`Art::things`].
pub const GEM: usize = 0;
pub const SPRING: usize = 4;
pub const KEY: usize = 6;
pub const LOCK: usize = 7;
pub const CHECKPOINT: usize = 11;

macro_rules! image {
    ($name:literal) => {
        Image::from_png($name, include_bytes!(concat!("../assets/", $name)))?
    };
}

pub struct Art {
    pub scenery: Scenery,
    pub frog: Sprites,
    pub things: Sheet,
}

impl Art {
    pub fn load() -> Result<Art> {
        let backdrop = Backdrop::new(
            image!("cave_sky.png"),
            image!("cave_far.png"),
            image!("cave_near.png"),
        );
        Ok(Art {
            scenery: Scenery::new(&image!("cave_tiles.png"), backdrop, LEGEND)?,
            frog: Sprites::cut(&image!("frog.png"), 24, 24)?,
            things: Sheet::cut(&image!("things.png"), 16, 16)?,
        })
    }
}
