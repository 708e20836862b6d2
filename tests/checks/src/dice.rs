//! Seeded inputs for hidden cases.

use platform::{Circle, Rect, Vec2};

/// A small generator (SplitMix64) that gives the same values on every system.
///
/// Every range includes both of its ends.
pub struct Dice(u64);

impl Dice {
    /// The same seed always gives the same values.
    pub fn new(seed: u64) -> Dice {
        Dice(seed)
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// An integer from `low` to `high`.
    pub fn int(&mut self, low: i32, high: i32) -> i32 {
        assert!(low <= high, "the range {low} to {high} is empty");
        let choices = u64::from(high.abs_diff(low)) + 1;
        low.wrapping_add_unsigned((self.bits() % choices) as u32)
    }

    /// A whole number from `low` to `high`.
    pub fn whole(&mut self, low: i32, high: i32) -> f32 {
        self.int(low, high) as f32
    }

    /// A multiple of 0.25 from `low` to `high`. Sums of these are exact in binary.
    pub fn quarters(&mut self, low: i32, high: i32) -> f32 {
        self.whole(low * 4, high * 4) / 4.0
    }

    /// Any number from `low` to `high`.
    pub fn float(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.whole(0, 1 << 24) / (1 << 24) as f32
    }

    /// True once in `times`, on average.
    pub fn one_in(&mut self, times: i32) -> bool {
        self.int(1, times) == 1
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.int(0, choices.len() as i32 - 1) as usize]
    }

    /// A colour, `0x00RRGGBB`.
    pub fn colour(&mut self) -> u32 {
        self.bits() as u32 & 0xFF_FFFF
    }

    /// A point in quarters, with each coordinate from `low` to `high`.
    pub fn point(&mut self, low: i32, high: i32) -> Vec2 {
        Vec2::new(self.quarters(low, high), self.quarters(low, high))
    }

    /// A box in whole pixels: its corner from `low` to `high`, its sides from 1 to `largest`.
    pub fn rect(&mut self, low: i32, high: i32, largest: i32) -> Rect {
        let (x, y) = (self.whole(low, high), self.whole(low, high));
        Rect::new(x, y, self.whole(1, largest), self.whole(1, largest))
    }

    /// A circle in whole pixels: its centre from `low` to `high`, its radius from 1 to `largest`.
    pub fn circle(&mut self, low: i32, high: i32, largest: i32) -> Circle {
        Circle::new(
            self.whole(low, high),
            self.whole(low, high),
            self.whole(1, largest),
        )
    }

    /// Ticks to press on, up to `ticks`, each `shortest` to `longest` after the last.
    pub fn presses(&mut self, ticks: usize, shortest: i32, longest: i32) -> Vec<usize> {
        let mut tick = 0;
        let presses = std::iter::repeat_with(|| {
            tick += self.int(shortest.max(1), longest) as usize;
            tick
        });
        presses.take_while(|&tick| tick <= ticks).collect()
    }
}
