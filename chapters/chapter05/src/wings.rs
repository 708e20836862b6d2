//! A wing beat is three pictures shown in turn.

use chapter01::BIRD_SIZE;
use platform::{Image, Result};

// ANCHOR: wing_frame
/// How long each picture stays, in ticks.
const TICKS_PER_FRAME: u32 = 6;

/// Which picture shows at `tick`: 0 is wings up, 1 level and 2 down.
///
/// A beat goes up, level, down, level, and then begins again.
pub fn wing_frame(tick: u32) -> usize {
    let beat = [0, 1, 2, 1];
    beat[(tick / TICKS_PER_FRAME) as usize % beat.len()]
}
// ANCHOR_END: wing_frame

// ANCHOR: wings
/// The pictures of the bird.
#[derive(Debug)]
pub struct Wings {
    /// Wings up, level and down.
    pub frames: [Image; 3],
}

impl Wings {
    /// Decodes the pictures, which are built into the program.
    pub fn load() -> Result<Wings> {
        let frame = |name, bytes| Image::from_sized_png(name, bytes, BIRD_SIZE);
        let frames = [
            frame("bird_up.png", include_bytes!("../assets/bird_up.png"))?,
            frame("bird_mid.png", include_bytes!("../assets/bird_mid.png"))?,
            frame("bird_down.png", include_bytes!("../assets/bird_down.png"))?,
        ];
        Ok(Wings { frames })
    }

    /// The picture that shows at `tick`.
    pub fn at(&self, tick: u32) -> &Image {
        &self.frames[wing_frame(tick)]
    }
}
// ANCHOR_END: wings
