//! Warns a game that asks a tick for what its app has not listed, and so will never get.

use crate::game::warnings::say;
use crate::{App, Key, Tick};

pub(crate) struct Unlisted {
    /// Whether there is anything left to say of typing.
    typing: bool,
    /// The same for each key, as [`Key::bit`].
    keys: u64,
}

impl Unlisted {
    pub fn new(app: &App) -> Self {
        // Shared code may well ask about Space and all four arrows, in a game that has only some.
        let fine = app.used_keys().iter().chain(Key::ALL);
        Self {
            typing: !app.takes_typing(),
            keys: fine.fold(u64::MAX, |keys, key| keys & !key.bit()),
        }
    }

    /// Each gets one warning.
    pub fn check(&mut self, tick: &Tick) {
        if self.typing && tick.typing_was_read.get() {
            self.typing = false;
            say(&"warning: the game asks what was typed, but its App does not say .typing()");
        }
        let asked = tick.keys_read.get() & self.keys;
        if asked != 0 {
            self.keys &= !asked;
            for key in Key::TABLE.iter().filter(|key| asked & key.bit() != 0) {
                say(&format_args!(
                    "warning: the game asks about Key::{key:?}, but does not list it in App::keys"
                ));
            }
        }
    }
}
