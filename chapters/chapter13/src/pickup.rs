//! The event for an item that the bird has taken.

use chapter12::Events;
use platform::Vec2;

use crate::Kind;

// ANCHOR: pickup
/// An item has been picked up.
#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    /// What it was.
    pub kind: Kind,
    /// Where its top left corner was.
    pub position: Vec2,
}
// ANCHOR_END: pickup

// ANCHOR: count
/// How many items of one `kind` were picked up on this tick.
pub fn count_pickups(pickups: &Events<Pickup>, kind: Kind) -> u32 {
    let of_kind = pickups.read().iter().filter(|pickup| pickup.kind == kind);
    of_kind.count() as u32
}
// ANCHOR_END: count
