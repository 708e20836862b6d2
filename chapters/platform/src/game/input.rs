//! What the player did.

use crate::Vec2;

/// What the player did since the game last looked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Space, Up or the mouse button went down. Holding it is one press. Up is no press in a
    /// game that lists it in [`App::keys`](crate::App::keys).
    pub pressed: bool,
    /// Where in the world the press was, if it was a click.
    pub click: Option<Vec2>,
}

impl Input {
    /// Nothing happened.
    pub const NONE: Self = Self::new(false, None);
    /// A press by key.
    pub const PRESS: Self = Self::new(true, None);

    /// An input with these fields.
    pub const fn new(pressed: bool, click: Option<Vec2>) -> Self {
        Self { pressed, click }
    }

    /// A press by a click at `point`.
    pub const fn click_at(point: Vec2) -> Self {
        Self::new(true, Some(point))
    }
}
