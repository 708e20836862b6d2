//! What the player is holding, for the words that tell them what to do.

use std::cell::Cell;

/// What a game is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// A keyboard, and perhaps a mouse.
    #[default]
    Keys,
    /// A touch screen, with a button on it for each of the game's keys.
    Touch,
}

thread_local! {
    static DRAWING_FOR: Cell<Device> = const { Cell::new(Device::Keys) };
}

/// Chooses what to draw for the device in the player's hand, as in
/// `keys_or_touch("Space to serve", "Tap to serve")`.
///
/// Only [`Game::draw`](crate::Game::draw) is told. Anywhere else this gives `keys`, so no rule can
/// depend on the device, and a run plays the same on both.
pub fn keys_or_touch<T>(keys: T, touch: T) -> T {
    match DRAWING_FOR.get() {
        Device::Keys => keys,
        Device::Touch => touch,
    }
}

impl Device {
    /// Lets [`keys_or_touch`] choose for this device while `draw` runs.
    pub(crate) fn draw_for(self, draw: impl FnOnce()) {
        /// Puts the earlier device back, even after a panic.
        struct Earlier(Device);
        impl Drop for Earlier {
            fn drop(&mut self) {
                DRAWING_FOR.set(self.0);
            }
        }
        let _earlier = Earlier(DRAWING_FOR.replace(self));
        draw();
    }
}
