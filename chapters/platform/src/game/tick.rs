//! One tick: what the player did goes in, and sound and a saved game come out.

use super::keys::ByKey;
use super::sound::Samples;
use crate::{App, Input, Key, Vec2};
use std::cell::Cell;
use std::fmt::{Display, Write};
use std::mem::take;

/// What [`Game::on_tick`](crate::Game::on_tick) is given.
#[derive(Debug, Default)]
pub struct Tick {
    /// The press, unless it is only that `Key::MouseLeft` went down.
    pub(crate) input: Input,
    held: ByKey<bool>,
    went_down: ByKey<bool>,
    pub(crate) went_up: ByKey<bool>,
    pub(crate) pointer: Option<Vec2>,
    pub(crate) wheel: i32,
    pub(crate) typed: String,
    /// A page keeps a drag or the wheel from scrolling it only for a game that has asked about them.
    pub(crate) pointer_was_read: Cell<bool>,
    pub(crate) wheel_was_read: Cell<bool>,
    /// A game that asks about these without having listed them gets a warning.
    pub(crate) keys_read: Cell<u64>,
    pub(crate) typing_was_read: Cell<bool>,
    has_saved: bool,
    saved: String,
    sound: Samples,
    pub(crate) skips_sound: bool,
    pub(crate) is_unheard: bool,
}

/// Reading, for a game.
impl Tick {
    /// Whether `key` is down. The shortest tap is down for one tick.
    pub fn is_held(&self, key: Key) -> bool {
        self.held[self.read(key)]
    }

    /// Whether `key` went down on this tick. Each tap gives one such tick, however long it lasts.
    pub fn went_down(&self, key: Key) -> bool {
        self.went_down[self.read(key)]
    }

    /// Whether `key` was let go on this tick. Each time that it goes down gives one such tick.
    pub fn went_up(&self, key: Key) -> bool {
        self.went_up[self.read(key)]
    }

    /// The text typed on this tick, if the app says [`App::typing`](crate::App::typing). Enter and
    /// Backspace are keys, and are never in it.
    pub fn typed(&self) -> &str {
        self.typing_was_read.set(true);
        &self.typed
    }

    /// How many notches the wheel turned on this tick. The way that scrolls a page down is positive.
    pub fn wheel(&self) -> i32 {
        self.wheel_was_read.set(true);
        self.wheel
    }

    /// Where in the picture the mouse or a finger last was, or `None` before it has been seen.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer_was_read.set(true);
        self.pointer
    }

    /// The press, as [`Game::tick`](crate::Game::tick) gets it.
    pub fn input(&self) -> Input {
        match self.went_down[Key::MouseLeft] {
            true => Input::new(true, self.input.click.or(self.pointer)),
            false => self.input,
        }
    }

    fn read(&self, key: Key) -> Key {
        self.keys_read.update(|keys| keys | key.bit());
        key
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

    /// Whether [`Tick::sound`] is worth filling. It is not while a run is replayed in silence, as
    /// in a rewind, but for the last two seconds, which leave the right sounds playing. A game need
    /// not ask, and no rule may depend on the answer.
    pub fn is_heard(&self) -> bool {
        !self.is_unheard
    }

    /// Saves the game as `text`, in place of what it saved before. Each later game of an app made
    /// by [`App::with_save`](crate::App::with_save) is given it. It may be 256 KiB at most.
    ///
    /// ```
    /// # use fledgling_platform::*;
    /// let mut tick = Tick::new();
    /// assert_eq!(tick.saved(), None);
    /// tick.save(format_args!("level {}", 2));
    /// assert_eq!(tick.saved(), Some("level 2"));
    /// ```
    pub fn save(&mut self, text: impl Display) {
        self.saved.clear();
        // A `Display` that fails has written only a part, which must not replace a whole save.
        self.has_saved = write!(self.saved, "{text}").is_ok();
    }

    /// What the game has saved on this tick, for a test.
    pub fn saved(&self) -> Option<&str> {
        self.has_saved.then_some(&self.saved)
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

    /// The same, with `key` going down. Space and `MouseLeft` are a press too.
    pub fn pressing(mut self, key: Key) -> Self {
        self.put_down(key, true);
        self
    }

    /// The same, with `key` being let go.
    pub fn releasing(mut self, key: Key) -> Self {
        self.went_up[key] = true;
        self
    }

    /// The same, with `text` being typed.
    pub fn typing(mut self, text: &str) -> Self {
        self.typed += text;
        self
    }

    /// The same, with the wheel turning by `notches`.
    pub fn scrolling(mut self, notches: i32) -> Self {
        self.wheel = notches;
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

    /// A tick with room for its texts, so that the first of each need not allocate.
    pub(crate) fn roomy(app: &App) -> Self {
        let room = |is_used, bytes| String::with_capacity(if is_used { bytes } else { 0 });
        Self {
            typed: room(app.takes_typing(), 256),
            saved: room(app.keeps_save(), 4096),
            ..Self::default()
        }
    }

    /// Makes it a tick on which nothing happens, and keeps its memory.
    pub(crate) fn clear(&mut self) {
        self.typed.clear();
        *self = Self {
            typed: take(&mut self.typed),
            saved: take(&mut self.saved),
            ..Self::default()
        };
    }

    /// `is_new` says that it went down on this tick.
    pub(crate) fn put_down(&mut self, key: Key, is_new: bool) {
        self.held[key] = true;
        self.went_down[key] |= is_new;
        self.input.pressed |= is_new && key == Key::Space;
    }
}
