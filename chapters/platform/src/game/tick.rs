//! One tick: the keys, the pointer and the press that go in, and the sound that comes out.

use super::sound::Samples;
use crate::{Input, Vec2};
use std::cell::Cell;

/// A key that a game can ask for with [`App::keys`](crate::App::keys).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// The left arrow, or A.
    Left,
    /// The right arrow, or D.
    Right,
    /// The up arrow, or W.
    Up,
    /// The down arrow, or S.
    Down,
    /// The space bar.
    Space,
}

impl Key {
    /// The four arrows.
    pub const ARROWS: &[Key] = &[Key::Left, Key::Right, Key::Up, Key::Down];
    /// Every key.
    pub const ALL: &[Key] = &[Key::Left, Key::Right, Key::Up, Key::Down, Key::Space];

    /// The key's name in a script, such as `left`.
    pub const fn name(self) -> &'static str {
        match self {
            Key::Left => "left",
            Key::Right => "right",
            Key::Up => "up",
            Key::Down => "down",
            Key::Space => "space",
        }
    }
}

/// Something for each key. Index it with `key as usize`.
pub(crate) type ByKey<T> = [T; Key::ALL.len()];

/// What [`Game::on_tick`](crate::Game::on_tick) is given.
#[derive(Debug, Default)]
pub struct Tick {
    input: Input,
    held: ByKey<bool>,
    went_down: ByKey<bool>,
    pointer: Option<Vec2>,
    /// A recording holds the pointer only for the ticks that asked where it was.
    pointer_was_read: Cell<bool>,
    sound: Samples,
}

/// Reading, for a game.
impl Tick {
    /// Whether `key` is down. The shortest tap is down for one tick.
    pub fn is_held(&self, key: Key) -> bool {
        self.held[key as usize]
    }

    /// Whether `key` went down on this tick. Each tap gives one such tick, however long it lasts.
    pub fn went_down(&self, key: Key) -> bool {
        self.went_down[key as usize]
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

    pub(crate) fn pointer_was_read(&self) -> bool {
        self.pointer_was_read.get()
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
        &mut self.sound.0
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
        self.held[key as usize] = true;
        self
    }

    /// The same, with `key` going down. Space is a press too.
    pub fn pressing(mut self, key: Key) -> Self {
        self.went_down[key as usize] = true;
        self.input.pressed |= key == Key::Space;
        self.holding(key)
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
}
