//! A bird that flies to wherever you click.

use chapter01::{BIRD_SIZE, BIRD_START, INK, fill_rect, sketch_bird};
use platform::{Canvas, Input, Rect, Vec2};

use crate::{choose_target, move_towards};

// ANCHOR: flyer
/// How far one call of [`Flyer::fly`] goes, in pixels.
const STEP: f32 = 3.0;

/// The state of the game: where the bird is, and where it is going.
#[derive(Debug)]
pub struct Flyer {
    position: Vec2,
    target: Vec2,
}

impl Flyer {
    /// A bird at rest at its start.
    pub const AT_START: Flyer = Flyer {
        position: BIRD_START,
        target: BIRD_START,
    };

    /// Reads the input and takes one step.
    pub fn fly(&mut self, input: &Input) {
        self.target = choose_target(self.target, input);
        self.position = move_towards(self.position, self.target, STEP);
    }

    /// Draws a cross on the target, and the bird.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (x, y) = (self.target + BIRD_SIZE / 2.0).to_pixel();
        fill_rect(canvas, x - 7, y - 1, 14, 2, INK);
        fill_rect(canvas, x - 1, y - 7, 2, 14, INK);
        sketch_bird(canvas, self.position);
    }

    /// The bird's box.
    pub fn rect(&self) -> Rect {
        Rect::at(self.position, BIRD_SIZE)
    }
}
// ANCHOR_END: flyer
