//! What a player does on one tick.

use platform::{Input, Key};

use crate::show::Show;

/// A press, and the keys that are down.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    /// The one button.
    pub input: Input,
    /// The keys that are down. The rest are up.
    pub held: Vec<Key>,
}

impl From<Input> for Action {
    fn from(input: Input) -> Action {
        let held = Vec::new();
        Action { input, held }
    }
}

impl Action {
    /// Such as "left held, press". It is empty if the player does nothing.
    pub(super) fn phrase(&self) -> String {
        let keys = self.held.iter().map(|key| format!("{} held", key.name()));
        let press = (self.input != Input::NONE).then(|| self.input.show());
        Vec::from_iter(keys.chain(press)).join(", ")
    }
}
