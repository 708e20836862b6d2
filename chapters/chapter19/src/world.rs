//! Everything that goes by the bird, at any pace.

use chapter01::BIRD_START;
use chapter07::Scroller;
use chapter09::{draw_tree, inspect_tree, update_tree};
use chapter10::Gap;
use chapter11::Pipes;
use chapter12::{Events, world_box};
use chapter13::{CRACKER, Item, Items, Pickup, Placer, cracker_image};
use chapter15::{Mask, twig_image};
use chapter16::{GNAT, draw_streak, gnat_image};
use chapter17::{Loot, PipeMasks, Scored, passed};
use platform::{Canvas, Report, Result, Vec2};

use crate::{Body, Odometer, reaches};

/// How far behind its pair a cracker waits, in pixels: half way to the next.
const CRACKER_BEHIND: Vec2 = Vec2::new(120.0, 0.0);
/// How far off a gnat starts, in pixels, which gives 45 ticks of warning.
const GNAT_RUN_UP: Vec2 = Vec2::new(45.0 * GNAT.speed, 0.0);
const GAPS_PER_GNAT: u32 = 3;

pub struct World {
    sky: Scroller,
    ground: Scroller,
    pub pipes: Pipes,
    loot: Loot,
    crackers: Items,
    pub gnats: Items,
    placer: Placer,
    gaps: u32,
    odometer: Odometer,
    pipe_masks: PipeMasks,
    twig_mask: Mask,
}

impl World {
    pub fn new(seed: u64) -> Result<World> {
        Ok(World {
            sky: Scroller::sky()?,
            ground: Scroller::ground()?,
            pipes: Pipes::new(seed)?,
            loot: Loot::new(seed)?,
            crackers: Items::new(CRACKER, cracker_image()?),
            gnats: Items::new(GNAT, gnat_image()?),
            // With the seed as it is, each cracker would be level with a coin.
            placer: Placer::new(seed.wrapping_add(1)),
            gaps: 0,
            odometer: Odometer::zero(),
            pipe_masks: PipeMasks::new()?,
            twig_mask: Mask::from_image(&twig_image()?),
        })
    }

    // ANCHOR: advance
    /// One tick, in which all that stands on the ground goes `pace` pixels.
    pub fn advance(&mut self, pace: f32, points: &mut Events<Scored>) {
        for _ in 0..self.odometer.roll(pace) {
            self.scroll_scenery();
            self.loot.advance();
            self.crackers.advance();
            if let Some(gap) = self.pipes.advance() {
                self.fill(gap);
            }
            for pair in self.pipes.pairs.children() {
                if passed(pair, BIRD_START.x) {
                    points.send(Scored);
                }
            }
        }
        // A gnat flies, so the ground's pace is nothing to it.
        self.gnats.advance();
    }

    /// How far the world has gone since its last step, in whole pixels.
    pub fn slip(&self) -> Vec2 {
        Vec2::new(self.odometer.spare().floor(), 0.0)
    }
    // ANCHOR_END: advance

    /// One step of the sky and the ground alone.
    pub fn scroll_scenery(&mut self) {
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
    }

    fn fill(&mut self, gap: Gap) {
        self.loot.fill(gap);
        let place = self.placer.place(gap, CRACKER.size);
        self.crackers.spawn(place + CRACKER_BEHIND);
        self.gaps += 1;
        if self.gaps.is_multiple_of(GAPS_PER_GNAT) {
            let place = self.placer.place(gap, GNAT.size);
            self.gnats.spawn(place + GNAT_RUN_UP);
        }
    }

    /// Is the bird in a pipe?
    pub fn blocks(&self, bird: Body) -> bool {
        self.pipes.pairs.children().iter().any(|pair| {
            let [upper, lower] = self.pipe_masks.placed(pair);
            bird.hits(world_box(pair.position, pair.upper.local_box()), upper)
                || bird.hits(world_box(pair.position, pair.lower.local_box()), lower)
        })
    }

    /// Picks up every item that the bird reaches.
    pub fn pick_up(&mut self, bird: Body, pickups: &mut Events<Pickup>) {
        let reached = |item: &Item| reaches(bird, item, &self.twig_mask);
        let in_gaps = self.loot.supplies.iter_mut().map(|it| &mut it.items);
        for items in in_gaps.chain([&mut self.crackers, &mut self.gnats]) {
            items.pick_up(reached, pickups);
        }
    }

    fn items(&self) -> impl Iterator<Item = &Items> {
        let in_gaps = self.loot.supplies.iter().map(|it| &it.items);
        in_gaps.chain([&self.crackers, &self.gnats])
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let origin = Vec2::ZERO - self.slip();
        // The sky goes half as far as the ground in a step, and so in part of one.
        draw_tree(&self.sky, canvas, origin / 2.0);
        draw_tree(&self.pipes.pairs, canvas, origin);
        for gnat in self.gnats.in_play.children() {
            draw_streak(canvas, gnat);
        }
        for items in self.items() {
            draw_tree(&items.in_play, canvas, origin);
        }
        draw_tree(&self.ground, canvas, origin);
    }

    pub fn inspect(&self, report: &mut Report) {
        let origin = Vec2::ZERO - self.slip();
        inspect_tree(&self.pipes.pairs, report, origin);
        for items in self.items() {
            inspect_tree(&items.in_play, report, origin);
        }
    }
}
