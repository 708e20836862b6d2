//! A point for each pair, once.

use chapter10::PipePair;
use chapter12::Events;
use chapter13::{Pickup, count_pickups};
use chapter14::COIN;
use chapter15::TWIG;

/// The bird has passed a pair.
#[derive(Debug)]
pub struct Scored;

// ANCHOR: passed
/// Did the pair's right edge come to or past `bird_left` on the tick that has
/// just moved it?
pub fn passed(pair: &PipePair, bird_left: f32) -> bool {
    let right_before = pair.right() + pair.speed;
    right_before > bird_left && pair.right() <= bird_left
}
// ANCHOR_END: passed

/// What a run has earned. It knows only what the events tell it.
#[derive(Debug)]
pub struct Tally {
    /// The points so far.
    pub score: u32,
    /// The coins picked up.
    pub coins: u32,
    /// The twigs picked up.
    pub twigs: u32,
    /// The best score before this run.
    record: u32,
}

impl Tally {
    /// Nothing earned yet, and a `record` to beat.
    pub fn new(record: u32) -> Tally {
        Tally {
            score: 0,
            coins: 0,
            twigs: 0,
            record,
        }
    }

    // ANCHOR: listen
    /// Counts this tick's points and pickups.
    pub fn listen(&mut self, points: &Events<Scored>, pickups: &Events<Pickup>) {
        self.score += points.read().len() as u32;
        self.coins += count_pickups(pickups, COIN);
        self.twigs += count_pickups(pickups, TWIG);
    }
    // ANCHOR_END: listen

    /// The best score, this run included.
    pub fn best(&self) -> u32 {
        self.record.max(self.score)
    }

    /// Has this run beaten the record?
    pub fn is_new_best(&self) -> bool {
        self.score > self.record
    }
}
