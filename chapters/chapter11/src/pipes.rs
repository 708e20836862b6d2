//! The life of a pair: from the pool, across the screen, and back to the pool.

use chapter07::GROUND_SPEED;
use chapter09::{Group, update_tree};
use chapter10::{Course, Gap, PipeArt, PipePair};
use platform::{Result, WIDTH};

use crate::Pool;

// ANCHOR: retire
/// Moves every pair whose right edge is at or past 0 from `pairs` to `pool`.
pub fn retire(pairs: &mut Group<PipePair>, pool: &mut Pool<PipePair>) {
    while let Some(pair) = pairs.remove_first(|pair| pair.right() <= 0.0) {
        pool.put(pair);
    }
}
// ANCHOR_END: retire

// ANCHOR: reset
/// Makes a used pair the same as a new one for `gap`, but keeps its pictures.
pub fn reset(pair: &mut PipePair, gap: Gap) {
    pair.position.x = WIDTH as f32;
    pair.speed = GROUND_SPEED;
    pair.set_gap(gap);
}
// ANCHOR_END: reset

// ANCHOR: pipes
/// All the pipes of a run.
#[derive(Debug)]
pub struct Pipes {
    /// The pairs in play. The group stays at the world's origin.
    pub pairs: Group<PipePair>,
    pool: Pool<PipePair>,
    course: Course,
    art: PipeArt,
    created: u32,
}
// ANCHOR_END: pipes

impl Pipes {
    /// The pipes for a seed, before the first pair is due.
    pub fn new(seed: u64) -> Result<Pipes> {
        Ok(Pipes {
            pairs: Group::empty(),
            pool: Pool::empty(),
            course: Course::new(seed),
            art: PipeArt::load()?,
            created: 0,
        })
    }

    // ANCHOR: advance
    /// One tick: move, then remove, then add. Gives the gap of a pair that
    /// entered on this tick.
    pub fn advance(&mut self) -> Option<Gap> {
        update_tree(&mut self.pairs);
        retire(&mut self.pairs, &mut self.pool);

        let gap = self.course.tick()?;
        let mut pair = self.pool.take(|| {
            self.created += 1;
            PipePair::new(&self.art, gap)
        });
        reset(&mut pair, gap);
        self.pairs.add(pair);
        Some(gap)
    }
    // ANCHOR_END: advance

    /// How many pairs have been made from nothing.
    pub fn created(&self) -> u32 {
        self.created
    }
}
