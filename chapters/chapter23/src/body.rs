//! A box with a velocity, which knows what it has run into.

use platform::{Rect, Vec2};

use crate::{Terrain, move_x, move_y};

// ANCHOR: body
/// What stopped a body on its last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides {
    /// A wall on its left.
    pub left: bool,
    /// A wall on its right.
    pub right: bool,
    /// Something over it.
    pub ceiling: bool,
    /// Something under it. This is what it means to stand.
    pub floor: bool,
}

/// Anything that moves through the tiles.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    /// Where it is.
    pub rect: Rect,
    /// In pixels a tick.
    pub velocity: Vec2,
    /// What its last move met.
    pub met: Sides,
}
// ANCHOR_END: body

impl Body {
    /// A body that has not moved yet.
    pub fn at_rest(rect: Rect) -> Body {
        Body {
            rect,
            velocity: Vec2::ZERO,
            met: Sides::default(),
        }
    }

    // ANCHOR: advance
    /// Makes one tick's move: first across, and then up or down.
    pub fn advance(&mut self, terrain: &Terrain) {
        let by = self.velocity;
        let stopped_x = move_x(&mut self.rect, by.x, terrain);
        let stopped_y = move_y(&mut self.rect, by.y, terrain);
        self.met = Sides {
            left: stopped_x && by.x < 0.0,
            right: stopped_x && by.x > 0.0,
            ceiling: stopped_y && by.y < 0.0,
            floor: stopped_y && by.y > 0.0,
        };
        if stopped_x {
            self.velocity.x = 0.0;
        }
        if stopped_y {
            self.velocity.y = 0.0;
        }
    }
    // ANCHOR_END: advance
}
