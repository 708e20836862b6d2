//! What each key of the keyboard does in a game, and the two places that say so.

use crate::game::text::OUTLINE;
use crate::session::notices::GOLD;
use crate::{App, Canvas, Key, TextStyle, draw_text};
use minifb::Key as Button;

pub const STRIP_WIDTH: i32 = 360;
pub const STRIP_HEIGHT: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Key(Key),
    Restart,
    Quit,
    Mute,
    Freeze,
    Step,
    Hitboxes,
}

pub fn meaning(button: Button, app: &App) -> Option<Meaning> {
    let uses = |key| app.used_keys().contains(&key);
    Some(match button {
        Button::Left | Button::A if uses(Key::Left) => Meaning::Key(Key::Left),
        Button::Right | Button::D if uses(Key::Right) => Meaning::Key(Key::Right),
        Button::Down | Button::S if uses(Key::Down) => Meaning::Key(Key::Down),
        Button::W if uses(Key::Up) => Meaning::Key(Key::Up),
        Button::Up => Meaning::Key(Key::Up),
        Button::Space => Meaning::Key(Key::Space),
        Button::Enter | Button::NumPadEnter => Meaning::Restart,
        Button::Escape => Meaning::Quit,
        // Some keyboard layouts have no M, P or N, but all have arrows and function keys.
        Button::M | Button::F3 if app.has_sound() => Meaning::Mute,
        _ if !app.has_debug_strip() => return None,
        Button::P | Button::F1 => Meaning::Freeze,
        Button::N | Button::F2 => Meaning::Step,
        Button::Down if !uses_arrows(app) => Meaning::Freeze,
        Button::Right if !uses_arrows(app) => Meaning::Step,
        Button::Tab => Meaning::Hitboxes,
        _ => return None,
    })
}

fn uses_arrows(app: &App) -> bool {
    app.used_keys().iter().any(|key| Key::ARROWS.contains(key))
}

/// The list of keys for `--help`.
pub fn help(app: &App) -> String {
    let mut games_own = Vec::new();
    for &key in app.used_keys() {
        games_own.push(match key {
            Key::Left => (key, "Left or A", "The game's left"),
            Key::Right => (key, "Right or D", "The game's right"),
            Key::Up => (key, "Up or W", "The game's up"),
            Key::Down => (key, "Down or S", "The game's down"),
            Key::Space => continue,
        });
    }
    let press = if app.is_press(Key::Up) {
        "Space, Up or a click"
    } else {
        "Space or a click"
    };
    games_own.push((Key::Space, press, "Press"));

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
    let line = |keys: &str, meaning: &str| format!("  {keys:<22} {meaning}\n");
    let named = |(key, keys, meaning)| match app.action_of(key) {
        Some(action) => line(keys, &format!("{meaning}: {action}")),
        None => line(keys, meaning),
    };
    let hosts = rows.into_iter().map(|(keys, meaning)| line(keys, meaning));
    games_own.into_iter().map(named).chain(hosts).collect()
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
