//! The given art, enlarged to suit a large picture.

use chapter22::{Backdrop, Legend, Scenery};
use chapter23::{Clip, Sprites};
use platform::{Image, Result};

const LEGEND: Legend = Legend {
    ground: '#',
    branch: '=',
    props: &[('^', 20), ('F', 30)],
};

/// Loads a file of the assets folder, `$scale` times its size.
macro_rules! load {
    ($name:literal, $scale:expr) => {
        enlarged(
            &Image::from_png($name, include_bytes!(concat!("../assets/", $name)))?,
            $scale,
        )
    };
}

pub struct Art {
    pub scenery: Scenery,
    pub robot: Sprites,
    pub slime: Sprites,
    pub things: Sprites,
}

impl Art {
    pub fn load() -> Result<Art> {
        let backdrop = Backdrop::new(
            load!("cave_sky.png", 2),
            load!("cave_far.png", 2),
            load!("cave_near.png", 2),
        );
        Ok(Art {
            scenery: Scenery::new(&load!("cave_tiles.png", 1), backdrop, LEGEND)?,
            robot: Sprites::cut(&load!("robot.png", 3), 72, 72)?,
            slime: Sprites::cut(&load!("slime.png", 2), 48, 32)?,
            things: Sprites::cut(&load!("things.png", 1), 16, 16)?,
        })
    }
}

/// A clip that goes round and round.
pub const fn looping(first: usize, frames: usize, ticks_each: usize) -> Clip {
    Clip {
        first,
        frames,
        ticks_each,
        loops: true,
    }
}

/// A clip of one frame.
pub const fn still(frame: usize) -> Clip {
    looping(frame, 1, 1)
}

fn enlarged(image: &Image, scale: i32) -> Image {
    let (width, height) = (image.width() * scale, image.height() * scale);
    let pixels =
        (0..height).flat_map(|y| (0..width).map(move |x| image.pixel(x / scale, y / scale)));
    Image::new(width, height, pixels.collect())
}
