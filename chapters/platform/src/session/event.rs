//! The one way in for input.

use crate::{Key, Vec2};

/// Something that a player does. A window, a page and a script each say it in these words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// It is ignored if the key is down already, as when a keyboard repeats it. A mouse
    /// button changes where the pointer is, so a host first says where that is.
    KeyDown(Key),
    /// The key is down, and went down earlier.
    KeyHeld(Key),
    KeyUp(Key),
    AllKeysUp,
    /// A press that names no key.
    Press,
    /// The left button goes down at a point of the picture, and comes up at once.
    Click(Vec2),
    PointerMoved(Vec2),
    /// Whole notches. The way that scrolls a page down is positive.
    Wheel(i32),
    Typed(char),
}
