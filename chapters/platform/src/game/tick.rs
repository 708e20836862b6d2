//! One tick: the keys, the pointer and the press that go in, and the sound that comes out.

use super::keys::ByKey;
use super::sound::Samples;
use crate::{Input, Key, Vec2};
use std::cell::Cell;

/// What [`Game::on_tick`](crate::Game::on_tick) is given.
#[derive(Debug, Default)]
pub struct Tick {
    pub(crate) input: Input,
    held: ByKey<bool>,
    went_down: ByKey<bool>,
    pub(crate) pointer: Option<Vec2>,
    /// A page keeps a drag from scrolling only for a game that has asked where the pointer is.
    pub(crate) pointer_was_read: Cell<bool>,
    sound: Samples,
    pub(crate) skips_sound: bool,
}

/// Reading, for a game.
impl Tick {
    /// Whether `key` is down. The shortest tap is down for one tick.
    pub fn is_held(&self, key: Key) -> bool {
        self.held[key]
    }

    /// Whether `key` went down on this tick. Each tap gives one such tick, however long it lasts.
    pub fn went_down(&self, key: Key) -> bool {
        self.went_down[key]
    }

    /// Where in the world the mouse or a finger last was, or `None` before it has been seen.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer_was_read.set(true);
        self.pointer
    }

    /// The press, as [`Game::tick`](crate::Game::tick) gets it.
    pub fn input(&self) -> Input {
        self.input
    }
}

/// Writing, for a game.
impl Tick {
    /// This tick's sound: [`SAMPLES_PER_TICK`](crate::SAMPLES_PER_TICK) samples of one channel,
    /// all 0 until the game writes them. They are heard if the app says
    /// [`App::sound`](crate::App::sound).
    ///
    /// ```
    /// # use fledgling_platform::*;
    /// let mut tick = Tick::new();
    /// assert_eq!(tick.sound(), [0; SAMPLES_PER_TICK]);
    /// tick.sound()[..400].fill(3000);
    /// assert_eq!(tick.sound()[399..401], [3000, 0]);
    /// ```
    pub fn sound(&mut self) -> &mut [i16] {
        match self.skips_sound {
            true => &mut [],
            false => &mut self.sound.0,
        }
    }
}

/// Making one, for a test.
///
/// ```
/// # use fledgling_platform::*;
/// let tick = Tick::new().holding(Key::Left).pressing(Key::Space);
/// assert!(tick.is_held(Key::Left) && !tick.went_down(Key::Left));
/// assert!(tick.went_down(Key::Space) && tick.input().pressed);
/// ```
impl Tick {
    /// A tick on which the player does nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same, with `key` still down from an earlier tick.
    pub fn holding(mut self, key: Key) -> Self {
        self.put_down(key, false);
        self
    }

    /// The same, with `key` going down. Space is a press too.
    pub fn pressing(mut self, key: Key) -> Self {
        self.put_down(key, true);
        self
    }

    /// The same, with the pointer at `point`.
    pub fn pointing_at(mut self, point: Vec2) -> Self {
        self.pointer = Some(point);
        self
    }

    /// The same, with this press. A click brings the pointer with it.
    pub fn with_input(mut self, input: Input) -> Self {
        self.input = Input::new(self.input.pressed || input.pressed, input.click);
        self.pointer = input.click.or(self.pointer);
        self
    }

    /// `is_new` says that it went down on this tick.
    pub(crate) fn put_down(&mut self, key: Key, is_new: bool) {
        self.held[key] = true;
        self.went_down[key] |= is_new;
        self.input.pressed |= is_new && key == Key::Space;
    }
}
