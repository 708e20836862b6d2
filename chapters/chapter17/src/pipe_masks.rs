//! A pipe's shaft is narrower than its rim, and the bird may use the difference.

use chapter10::{PipeArt, PipePair};
use chapter15::{Mask, Placed};
use platform::Result;

/// The solid pixels of the two pipes. Every pair looks the same.
#[derive(Debug)]
pub struct PipeMasks {
    upper: Mask,
    lower: Mask,
}

impl PipeMasks {
    /// Makes the masks from the pipes' pictures.
    pub fn new() -> Result<PipeMasks> {
        let art = PipeArt::load()?;
        Ok(PipeMasks {
            upper: Mask::from_image(&art.upper()),
            lower: Mask::from_image(&art.lower()),
        })
    }

    /// The upper and the lower pipe of `pair`, where they are drawn.
    pub fn placed(&self, pair: &PipePair) -> [Placed<'_>; 2] {
        [
            Placed::new(&self.upper, pair.position + pair.upper.position),
            Placed::new(&self.lower, pair.position + pair.lower.position),
        ]
    }
}
