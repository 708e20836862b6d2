//! Does a thing happen as often as the rules say? The game draws its own random numbers, so a check
//! can only count, and play on until the count settles it.

use crate::Dice;

/// What a count shows so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// Each rival chance is 100 times less likely than the rule's.
    Fair,
    /// More play is needed. When a check must stop here, the game passes.
    Unclear,
    /// A rival is a million times more likely. However often a fair game is weighed, it reaches
    /// this at most once in a million for each rival.
    Unfair,
}

/// Weighs `count` in `tries` against the rule's `chance`, and the nearest wrong chances on each side.
pub fn weigh(count: u32, tries: u32, chance: f64, rivals: [f64; 2]) -> Evidence {
    let (hits, misses) = (f64::from(count), f64::from(tries - count));
    let [lower, higher] = rivals
        .map(|rival| hits * (rival / chance).ln() + misses * ((1.0 - rival) / (1.0 - chance)).ln());
    match lower.max(higher).exp() {
        ..0.01 => Evidence::Fair,
        1e6.. => Evidence::Unfair,
        _ => Evidence::Unclear,
    }
}

/// Seeds for a check that counts or searches. They are far apart, since a simple generator that
/// is fair may still begin alike on neighbouring seeds.
pub fn scattered_seeds(count: usize) -> Vec<u64> {
    let mut dice = Dice::new(1);
    Vec::from_iter((0..count).map(|_| dice.bits() % 1_000_000_000))
}
