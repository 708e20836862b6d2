//! The second way to die. Boxes can be compared only in the same coordinates.

use chapter10::PipePair;
use chapter11::Pipes;
use platform::{Rect, Vec2};

use crate::overlaps;

// ANCHOR: world_boxes
/// Where a child's box is in the world, when its parent is at `parent`.
pub fn world_box(parent: Vec2, local: Rect) -> Rect {
    Rect::at(parent + local.position(), local.size())
}

/// Does the world box `bird` overlap either pipe of `pair`?
pub fn hits_pair(bird: Rect, pair: &PipePair) -> bool {
    let upper = world_box(pair.position, pair.upper.local_box());
    let lower = world_box(pair.position, pair.lower.local_box());
    overlaps(bird, upper) || overlaps(bird, lower)
}
// ANCHOR_END: world_boxes

// ANCHOR: hits_any_pair
/// Does the world box `bird` overlap any pipe in play?
pub fn hits_any_pair(bird: Rect, pipes: &Pipes) -> bool {
    let pairs = pipes.pairs.children();
    pairs.iter().any(|pair| hits_pair(bird, pair))
}
// ANCHOR_END: hits_any_pair
