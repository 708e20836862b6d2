//! Plays runs of frames from a sprite sheet.

// ANCHOR: clip
/// Frames that lie side by side in a sheet, and make one movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip {
    /// The number of its first frame.
    pub first: usize,
    /// How many it has: at least 1.
    pub frames: usize,
    /// How long each is shown: at least 1.
    pub ticks_each: usize,
    /// Whether it goes round again, or stays on its last frame.
    pub loops: bool,
}
// ANCHOR_END: clip

// ANCHOR: animator
/// Knows which frame to draw.
#[derive(Debug)]
pub struct Animator {
    clip: Clip,
    /// How many ticks ago the clip began.
    age: usize,
}

impl Animator {
    /// At the very start of `clip`.
    pub fn new(clip: Clip) -> Animator {
        Animator { clip, age: 0 }
    }

    /// One tick, on which `clip` is the one to show.
    pub fn advance(&mut self, clip: Clip) {
        if clip == self.clip {
            self.age += 1;
        } else {
            *self = Animator::new(clip);
        }
    }

    /// The number in the sheet of the frame to draw.
    pub fn frame(&self) -> usize {
        let Clip { first, frames, .. } = self.clip;
        let shown = self.age / self.clip.ticks_each;
        match self.clip.loops {
            true => first + shown % frames,
            false => first + shown.min(frames - 1),
        }
    }
}
// ANCHOR_END: animator
