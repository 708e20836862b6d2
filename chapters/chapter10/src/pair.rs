//! Two pipes that move as one.

use chapter06::GameObject;
use chapter07::GROUND_SPEED;
use chapter09::Node;
use platform::{Vec2, WIDTH};

use crate::{Gap, PIPE_SIZE, Pipe, PipeArt};

// ANCHOR: pair
/// A parent with two fixed children.
#[derive(Debug)]
pub struct PipePair {
    /// The top left corner of the gap.
    pub position: Vec2,
    /// How far it moves left on each tick, in pixels.
    pub speed: f32,
    /// The pipe above the gap.
    pub upper: Pipe,
    /// The pipe below the gap.
    pub lower: Pipe,
}
// ANCHOR_END: pair

impl PipePair {
    /// A pair that stands just past the right edge of the screen.
    pub fn new(art: &PipeArt, gap: Gap) -> PipePair {
        let mut pair = PipePair {
            position: Vec2::new(WIDTH as f32, 0.0),
            speed: GROUND_SPEED,
            upper: Pipe {
                position: Vec2::ZERO,
                image: art.upper(),
            },
            lower: Pipe {
                position: Vec2::ZERO,
                image: art.lower(),
            },
        };
        pair.set_gap(gap);
        pair
    }

    // ANCHOR: set_gap
    /// Puts the pair at the height of the gap's top, and a pipe on each side.
    pub fn set_gap(&mut self, gap: Gap) {
        self.position.y = gap.top;
        self.upper.position = Vec2::new(0.0, -PIPE_SIZE.y);
        self.lower.position = Vec2::new(0.0, gap.height);
    }
    // ANCHOR_END: set_gap

    /// The x of its right edge.
    pub fn right(&self) -> f32 {
        self.position.x + PIPE_SIZE.x
    }
}

impl GameObject for PipePair {
    fn position(&self) -> Vec2 {
        self.position
    }

    // ANCHOR: update
    fn update(&mut self) {
        self.position.x -= self.speed;
    }
    // ANCHOR_END: update
}

// ANCHOR: node
impl Node for PipePair {
    fn each_child(&self, visit: &mut dyn FnMut(&dyn Node)) {
        visit(&self.upper);
        visit(&self.lower);
    }

    fn each_child_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Node)) {
        visit(&mut self.upper);
        visit(&mut self.lower);
    }
}
// ANCHOR_END: node
