//! What each key of the keyboard does in a game. `--help` and the strip go by this too.

use crate::game::keys::key_table;
use crate::{App, Key};
use minifb::Key as Button;

macro_rules! make_buttons {
    ($(#[$doc:meta] $key:ident $name:literal [$($place:ident $code:literal $sign:literal),*])+) => {
        /// minifb's name for each place in the table of keys.
        const BUTTONS: &[(Button, &str)] = &[$($((Button::$place, stringify!($place)),)*)+];
    };
}
key_table!(make_buttons);

/// What a key does that is the window's, and not the game's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Restart,
    Quit,
    Mute,
    Freeze,
    Step,
    Back,
    Hitboxes,
}

pub struct CommandRow {
    pub command: Command,
    /// The handiest first. No game can list the last, so that one always works.
    buttons: &'static [Button],
    is_in: fn(&App) -> bool,
    /// For the strip.
    pub word: &'static str,
    pub help: &'static str,
}

/// The window's own keys, in the order of `--help`.
pub const COMMANDS: &[CommandRow] = &[
    CommandRow {
        command: Command::Restart,
        buttons: &[Button::Enter, Button::NumPadEnter, Button::F4],
        is_in: |_| true,
        word: "restart",
        help: "Restart",
    },
    CommandRow {
        command: Command::Mute,
        buttons: &[Button::M, Button::F3],
        is_in: App::has_sound,
        word: "mute",
        help: "Turn the sound off, or on",
    },
    CommandRow {
        command: Command::Freeze,
        buttons: &[Button::P, Button::Down, Button::F1],
        is_in: App::has_debug_strip,
        word: "freeze",
        help: "Freeze, or resume",
    },
    CommandRow {
        command: Command::Step,
        buttons: &[Button::Right, Button::N, Button::F2],
        is_in: App::has_debug_strip,
        word: "step",
        help: "Step one tick",
    },
    CommandRow {
        command: Command::Back,
        buttons: &[Button::Left, Button::B, Button::F6],
        is_in: App::has_debug_strip,
        word: "back",
        help: "Step back one tick. Hold it to rewind",
    },
    CommandRow {
        command: Command::Hitboxes,
        buttons: &[Button::Tab],
        is_in: App::has_debug_strip,
        word: "hitboxes",
        help: "Show or hide hitboxes",
    },
    CommandRow {
        command: Command::Quit,
        buttons: &[Button::Escape, Button::F8],
        is_in: |_| true,
        word: "quit",
        help: "Quit",
    },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Key(Key),
    Command(Command),
}

/// Each button that does something in one game.
pub struct Bindings(Vec<(Button, Meaning)>);

impl Bindings {
    /// The game has the first claim on a button.
    pub fn of(app: &App) -> Self {
        let mut bindings = Self(Vec::new());
        for &key in Key::TABLE {
            for place in app.places_of(key) {
                if let Some(&(button, _)) = BUTTONS.iter().find(|(_, name)| *name == place.name) {
                    bindings.0.push((button, Meaning::Key(key)));
                }
            }
        }
        for row in COMMANDS.iter().filter(|row| (row.is_in)(app)) {
            for &button in row.buttons {
                if bindings.meaning(button).is_none() && !is_pressed_in_play(button, app) {
                    bindings.0.push((button, Meaning::Command(row.command)));
                }
            }
        }
        bindings
    }

    pub fn meaning(&self, button: Button) -> Option<Meaning> {
        let binding = self.0.iter().find(|(other, _)| *other == button);
        binding.map(|&(_, meaning)| meaning)
    }

    /// The buttons that have this meaning, the handiest first.
    pub fn buttons(&self, meaning: Meaning) -> impl Iterator<Item = Button> {
        let bindings = self.0.iter().filter(move |(_, other)| *other == meaning);
        bindings.map(|&(button, _)| button)
    }
}

/// Whether a player will press this button, even if the game does not list it.
fn is_pressed_in_play(button: Button, app: &App) -> bool {
    let uses_arrows = app.used_keys().iter().any(|key| Key::ARROWS.contains(key));
    match button {
        Button::Down | Button::Right | Button::Left => uses_arrows || app.takes_typing(),
        _ => is_letter(button) && app.takes_typing(),
    }
}

/// The button that `button as u8` gives this number for, if it can mean anything.
pub fn button_numbered(number: u8) -> Option<Button> {
    let commands = COMMANDS.iter().flat_map(|row| row.buttons).copied();
    let mut all = BUTTONS.iter().map(|&(button, _)| button).chain(commands);
    all.find(|&button| button as u8 == number)
}

pub fn is_letter(button: Button) -> bool {
    (Button::A..=Button::Z).contains(&button)
}

/// What is written on the button, on an English keyboard.
pub fn name(button: Button) -> String {
    match button {
        Button::Escape => "Esc".into(),
        Button::NumPadEnter => "Enter".into(),
        Button::LeftShift | Button::RightShift => "Shift".into(),
        // The digits come first, from `Key0`.
        _ if button <= Button::Key9 => (button as u8).to_string(),
        _ => format!("{button:?}"),
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::{Canvas, Game, Report};

    struct Blank;

    impl Game for Blank {
        fn draw(&self, _canvas: &mut Canvas) {}

        fn inspect(&self, _report: &mut Report) {}
    }

    pub fn app(keys: &'static [Key]) -> App {
        App::new("Blank", |_| Ok(Blank)).keys(keys)
    }

    #[test]
    fn a_game_that_lists_every_key_owns_each_and_leaves_every_command_a_button() {
        let bindings = Bindings::of(&app(Key::TABLE).sound().typing());
        for &key in Key::TABLE {
            let buttons = Vec::from_iter(bindings.buttons(Meaning::Key(key)));
            let is_mouse = [Key::MouseLeft, Key::MouseRight].contains(&key);
            assert_eq!(buttons.is_empty(), is_mouse, "{key:?}");
            for button in buttons {
                assert_eq!(bindings.meaning(button), Some(Meaning::Key(key)));
            }
        }
        let buttons = |row: &CommandRow| bindings.buttons(Meaning::Command(row.command));
        let left = Vec::from_iter(COMMANDS.iter().flat_map(buttons).map(name));
        assert_eq!(left, ["F4", "F3", "F1", "F2", "F6", "Tab", "F8"]);
    }

    #[test]
    fn no_letter_does_anything_in_a_game_that_takes_typing() {
        let bindings = Bindings::of(&app(Key::ALL).sound().typing());
        assert!(!bindings.0.iter().any(|&(button, _)| is_letter(button)));
    }
}
