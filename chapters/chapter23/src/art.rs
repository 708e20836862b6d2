//! The sprite sheets of all that moves.

use platform::{Image, Result};

use crate::{Clip, Sprites};

#[derive(Debug)]
pub struct Art {
    pub chick: Sprites,
    pub beetle: Sprites,
    pub marks: Sprites,
}

impl Art {
    pub fn load() -> Result<Art> {
        let load = |name, png: &[u8], width, height| {
            Sprites::cut(&Image::from_png(name, png)?, width, height)
        };
        Ok(Art {
            chick: load("chick.png", include_bytes!("../assets/chick.png"), 24, 24)?,
            beetle: load("beetle.png", include_bytes!("../assets/beetle.png"), 24, 16)?,
            marks: load("marks.png", include_bytes!("../assets/marks.png"), 16, 16)?,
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
