//! What each key of the keyboard does in a game, and the two places that say so.

use crate::game::keys::key_table;
use crate::game::text::OUTLINE;
use crate::session::notices::GOLD;
use crate::{App, Canvas, Key, TextStyle, draw_text};
use minifb::Key as Button;

pub const STRIP_WIDTH: i32 = 360;
pub const STRIP_HEIGHT: i32 = 30;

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
    Hitboxes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Key(Key),
    Command(Command),
}

/// The game has the first claim on a button.
pub fn meaning(button: Button, app: &App) -> Option<Meaning> {
    let key = games_key(button, app).map(Meaning::Key);
    key.or_else(|| command(button, app).map(Meaning::Command))
}

fn games_key(button: Button, app: &App) -> Option<Key> {
    let &(_, name) = BUTTONS.iter().find(|(other, _)| *other == button)?;
    let is_there = |&key: &Key| app.places_of(key).any(|place| place.name == name);
    Key::TABLE.iter().copied().find(is_there)
}

fn command(button: Button, app: &App) -> Option<Command> {
    Some(match button {
        Button::Enter | Button::NumPadEnter => Command::Restart,
        Button::Escape => Command::Quit,
        // Some keyboard layouts have no M, P or N, but all have arrows and function keys.
        Button::M | Button::F3 if app.has_sound() => Command::Mute,
        _ if !app.has_debug_strip() => return None,
        Button::P | Button::F1 => Command::Freeze,
        Button::N | Button::F2 => Command::Step,
        Button::Down if !uses_arrows(app) => Command::Freeze,
        Button::Right if !uses_arrows(app) => Command::Step,
        Button::Tab => Command::Hitboxes,
        _ => return None,
    })
}

fn uses_arrows(app: &App) -> bool {
    app.used_keys().iter().any(|key| Key::ARROWS.contains(key))
}

/// The list of keys for `--help`.
pub fn help(app: &App) -> String {
    let line = |keys: &str, meaning: &str| format!("  {keys:<22} {meaning}\n");
    let games_line = |key, keys: &str, meaning: &str| match app.action_of(key) {
        Some(action) => line(keys, &format!("{meaning}: {action}")),
        None => line(keys, meaning),
    };
    let mut text = String::new();
    for &key in app.used_keys().iter().filter(|&&key| key != Key::Space) {
        let meaning = format!("The game's {}", key.name());
        let names = Vec::from_iter(app.places_of(key).map(|place| place.name));
        text += &games_line(key, &names.join(" or "), &meaning);
    }
    let press = match app.is_press(Key::Up) {
        true => "Space, Up or a click",
        false => "Space or a click",
    };
    text += &games_line(Key::Space, press, "Press");

    let mut rows = vec![("Enter", "Restart")];
    if app.has_sound() {
        rows.push(("M or F3", "Turn the sound off, or on"));
    }
    if app.has_debug_strip() {
        let (freeze, step) = if uses_arrows(app) {
            ("P or F1", "N or F2")
        } else {
            ("P or Down", "Right")
        };
        rows.extend([
            (freeze, "Freeze, or resume"),
            (step, "Step one tick"),
            ("Tab", "Show or hide hitboxes"),
        ]);
    }
    rows.push(("Esc", "Quit"));
    text.extend(rows.into_iter().map(|(keys, meaning)| line(keys, meaning)));
    text
}

/// Lists the keys in the bottom rows of `canvas`.
pub fn draw_strip(canvas: &mut Canvas, app: &App) {
    let press = if app.is_press(Key::Up) {
        "Space/Up/click"
    } else {
        "Space/click"
    };
    let (freeze, step) = if uses_arrows(app) {
        ("P/F1", "N/F2")
    } else {
        ("P/Down", "Right")
    };
    let rows = [
        [(press, "press"), ("Enter", "restart"), ("Esc", "quit")],
        [(freeze, "freeze"), (step, "step"), ("Tab", "hitboxes")],
    ];
    let (left, top) = (
        (canvas.width - STRIP_WIDTH) / 2,
        canvas.height - STRIP_HEIGHT,
    );
    (top..canvas.height).for_each(|y| canvas.row_mut(y).fill(OUTLINE));
    let mut draw = |(key, meaning), x, y| {
        draw_text(
            canvas,
            key,
            left + x - 3,
            y,
            TextStyle::right(1).colour(GOLD),
        );
        draw_text(canvas, meaning, left + x + 3, y, TextStyle::left(1));
    };
    let columns = if app.has_sound() {
        draw(("M", "mute"), 324, top + 4);
        [94, 182, 266]
    } else {
        [98, 198, 290]
    };
    for (row, y) in rows.into_iter().zip([top + 4, top + 16]) {
        for (entry, x) in row.into_iter().zip(columns) {
            draw(entry, x, y);
        }
    }
}
