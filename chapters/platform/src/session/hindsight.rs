//! What is remembered of the ticks gone by: enough to show where things have been, and to notice
//! a replay that is not the run that was played.

use super::overlay::{bounds, fill};
use crate::game::text::OUTLINE;
use crate::{Canvas, Report, Shape, Vec2};
use std::collections::VecDeque;

/// Two seconds, which holds any jump.
pub(crate) const TRAIL_TICKS: u64 = 120;
/// A crowd under one label, such as a wall of bricks, leaves no trail.
const LARGEST_GROUP: usize = 8;
const MOST_DOTS_IN_A_TICK: usize = 24;
/// Nearly five hours of ticks, in 4 MB.
const MOST_FINGERPRINTS: usize = 1_000_000;
/// Up to this size a world is shown enlarged, and a dot is one pixel.
const SMALL_WORLD: i32 = 256;
const TRAIL_COLOUR: u32 = 0x7dffe0;

#[derive(Default)]
pub(crate) struct Hindsight {
    /// A tick, and the middle of one of its shapes. Oldest first.
    trail: VecDeque<(u64, Vec2)>,
    /// A replay on its way to a later tick need leave no trail before this one.
    pub trail_from: u64,
    /// One for each tick from tick 1, made from its report.
    pub fingerprints: Vec<u32>,
    /// The first tick on which a replay differed from what was played. It waits here for a host.
    pub differs_at: Option<u64>,
}

impl Hindsight {
    pub fn forget_run(&mut self) {
        self.forget_trail();
        self.fingerprints.clear();
    }

    pub fn forget_trail(&mut self) {
        self.trail.clear();
        self.trail_from = 0;
    }

    pub fn add(&mut self, tick: u64, report: &Report, is_replay: bool) {
        let (index, fingerprint) = (tick as usize - 1, fingerprint(report));
        let is_news = !is_replay || self.fingerprints.get(index) != Some(&fingerprint);
        if is_news && index < MOST_FINGERPRINTS {
            if is_replay && index < self.fingerprints.len() {
                self.differs_at.get_or_insert(tick);
            }
            self.fingerprints.truncate(index);
            self.fingerprints.push(fingerprint);
        }
        if !is_replay || tick >= self.trail_from {
            self.add_to_trail(tick, report);
        }
    }

    fn add_to_trail(&mut self, tick: u64, report: &Report) {
        while (self.trail.front()).is_some_and(|&(first, _)| first + TRAIL_TICKS <= tick) {
            self.trail.pop_front();
        }
        let groups = report.shapes().chunk_by(|one, next| one.0 == next.0);
        let shapes = groups
            .filter(|group| group.len() <= LARGEST_GROUP)
            .flatten();
        let dots = shapes.map(|&(_, shape)| (tick, bounds(shape).centre()));
        self.trail.extend(dots.take(MOST_DOTS_IN_A_TICK));
    }

    /// A dot for each tick, wherever the middle of a shape was that is not there now.
    pub fn draw_trail(&self, canvas: &mut Canvas, now: u64, report: &Report) {
        let camera = report.camera_position().unwrap_or(Vec2::ZERO);
        let present = || {
            self.trail
                .iter()
                .rev()
                .take_while(|&&(tick, _)| tick == now)
        };
        let side = 1 + i32::from(canvas.width.max(canvas.height) > SMALL_WORLD);
        // Every outline comes first, so that close dots join into a line.
        for (rim, colour) in [(1, OUTLINE), (0, TRAIL_COLOUR)] {
            for &(_, dot) in &self.trail {
                if present().all(|&(_, other)| other != dot) {
                    let (x, y) = (dot - camera).to_pixel();
                    fill(
                        canvas,
                        (x + 1 - side - rim, y + 1 - side - rim),
                        (x + 1 + rim, y + 1 + rim),
                        colour,
                    );
                }
            }
        }
    }
}

/// What to say of a replay that has differed.
pub(crate) fn another_run(tick: u64) -> String {
    format!(
        "the same code and input gave another run, from tick {tick} on.\n\
         A game must depend only on its seed and its input. The usual causes are:\n  \
         a clock, such as Instant::now(): count ticks\n  \
         a generator with no seed, such as rand::rng(): seed one from setup.seed\n  \
         the order of a HashMap or a HashSet: use a BTreeMap, a BTreeSet or a Vec"
    )
}

/// It is made on every tick of a replay, so it takes whole numbers at a time, and of a name only
/// its length and its ends.
fn fingerprint(report: &Report) -> u32 {
    let mut hash = 0_u64;
    let mut add =
        |word: u64| hash = (hash.rotate_left(5) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let pair = |a: f32, b: f32| u64::from(a.to_bits()) << 32 | u64::from(b.to_bits());
    let name = |name: &str| match name.as_bytes() {
        &[first, .., last] => u64::from_be_bytes([0, 0, 0, 0, 0, name.len() as u8, first, last]),
        short => short.first().copied().unwrap_or(0).into(),
    };
    for &(label, shape) in report.shapes() {
        let (place, size) = match shape {
            Shape::Rect(rect) => (pair(rect.x, rect.y), pair(rect.width, rect.height)),
            Shape::Circle(it) => (pair(it.centre.x, it.centre.y), pair(it.radius, 0.0)),
        };
        add(place);
        add(size ^ name(label));
    }
    report.events().iter().for_each(|event| add(name(event)));
    for &(label, value) in report.values() {
        add(value.to_bits() ^ name(label));
    }
    (hash >> 32) as u32
}
