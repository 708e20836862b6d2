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
        _ if !app.has_debug_strip() => return None,
        // Some keyboard layouts have no P or N, but all have arrows and function keys.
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
    let mut rows = Vec::new();
    for key in app.used_keys() {
        rows.push(match key {
            Key::Left => ("Left or A", "The game's left"),
            Key::Right => ("Right or D", "The game's right"),
            Key::Up => ("Up or W", "The game's up"),
            Key::Down => ("Down or S", "The game's down"),
            Key::Space => continue,
        });
    }
    let press = if app.is_press(Key::Up) {
        "Space, Up or a click"
    } else {
        "Space or a click"
    };
    rows.extend([(press, "Press"), ("Enter", "Restart")]);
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
    let line = |(keys, meaning)| format!("  {keys:<22} {meaning}\n");
    rows.into_iter().map(line).collect()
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
    for (row, y) in rows.iter().zip([top + 4, top + 16]) {
        for ((key, meaning), x) in row.iter().zip([left + 98, left + 198, left + 290]) {
            draw_text(canvas, key, x - 3, y, TextStyle::right(1).colour(GOLD));
            draw_text(canvas, meaning, x + 3, y, TextStyle::left(1));
        }
    }
}
