//! The harder an item is to get, the more it scores.

use chapter13::{CRACKER, Kind};
use chapter14::COIN;
use chapter15::TWIG;
use chapter16::GNAT;

// ANCHOR: worth
const POINTS: [(Kind, u32); 4] = [(CRACKER, 1), (COIN, 2), (TWIG, 3), (GNAT, 5)];
// ANCHOR_END: worth

/// The points for one item. A shield is its own reward.
pub fn worth(kind: Kind) -> u32 {
    let found = POINTS.iter().find(|(other, _)| *other == kind);
    found.map_or(0, |&(_, points)| points)
}
