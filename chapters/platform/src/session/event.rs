//! The one way in for input.

use crate::{Key, Vec2};

/// Something that a player does. A window, a page and a script each say it in these words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// It is ignored if the key is down already, as when a keyboard repeats it.
    KeyDown(Key),
    /// The key is down, and went down earlier.
    KeyHeld(Key),
    KeyUp(Key),
    AllKeysUp,
    /// A press that names no key.
    Press,
    /// A press at a point of the world, which moves the pointer there.
    Click(Vec2),
    PointerMoved(Vec2),
}
