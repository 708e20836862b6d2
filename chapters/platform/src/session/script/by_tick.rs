//! Things that happen, by tick.
//!
//! Every kind is packed into a number, so that the compiler makes one kind of map and not five. That
//! spares a first build a second or two, and a page about 35 KB.

use crate::Vec2;
use std::collections::BTreeMap;
use std::marker::PhantomData;

pub(super) trait Packed: Copy {
    fn pack(self) -> u64;
    fn unpack(number: u64) -> Self;
}

#[derive(Clone)]
pub(super) struct ByTick<T>(BTreeMap<u64, u64>, PhantomData<T>);

impl<T> Default for ByTick<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T> ByTick<T> {
    pub const EMPTY: Self = Self(BTreeMap::new(), PhantomData);
}

impl<T: Packed> ByTick<T> {
    pub fn get(&self, tick: u64) -> Option<T> {
        self.0.get(&tick).copied().map(T::unpack)
    }

    /// The last one on or before `tick`, with its own tick.
    pub fn latest(&self, tick: u64) -> Option<(u64, T)> {
        let (&tick, &number) = self.0.range(..=tick).next_back()?;
        Some((tick, T::unpack(number)))
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u64, T)> {
        (self.0.iter()).map(|(&tick, &number)| (tick, T::unpack(number)))
    }

    pub fn last_tick(&self) -> Option<u64> {
        self.latest(u64::MAX).map(|(tick, _)| tick)
    }

    /// Gives what the tick had before.
    pub fn insert(&mut self, tick: u64, thing: T) -> Option<T> {
        self.0.insert(tick, thing.pack()).map(T::unpack)
    }

    pub fn remove(&mut self, tick: u64) {
        self.0.remove(&tick);
    }

    /// Forgets all that comes after `tick`.
    pub fn cut(&mut self, tick: u64) {
        while let Some(last) = self.last_tick().filter(|&last| last > tick) {
            self.remove(last);
        }
    }
}

impl Packed for u64 {
    fn pack(self) -> u64 {
        self
    }

    fn unpack(number: u64) -> Self {
        number
    }
}

impl Packed for i32 {
    fn pack(self) -> u64 {
        self.cast_unsigned().into()
    }

    fn unpack(number: u64) -> Self {
        (number as u32).cast_signed()
    }
}

impl Packed for Vec2 {
    fn pack(self) -> u64 {
        u64::from(self.x.to_bits()) << 32 | u64::from(self.y.to_bits())
    }

    fn unpack(number: u64) -> Self {
        Vec2::new(
            f32::from_bits((number >> 32) as u32),
            f32::from_bits(number as u32),
        )
    }
}

/// As a point, this would be two NaNs.
const NO_POINT: u64 = u64::MAX;

impl Packed for Option<Vec2> {
    fn pack(self) -> u64 {
        self.map_or(NO_POINT, Vec2::pack)
    }

    fn unpack(number: u64) -> Self {
        (number != NO_POINT).then(|| Vec2::unpack(number))
    }
}
