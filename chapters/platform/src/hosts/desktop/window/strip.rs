//! The strip that lists the window's keys under the game.

use super::bindings::{Bindings, COMMANDS, Command, Meaning, is_letter, name};
use crate::game::text::OUTLINE;
use crate::session::notices::GOLD;
use crate::{App, Canvas, Key, TextStyle, draw_text};

pub const STRIP_WIDTH: i32 = 360;
pub const STRIP_HEIGHT: i32 = 30;

/// The strip of this game, with its words in the middle of `width`.
pub fn draw_strip(app: &App, width: i32) -> Canvas {
    let mut canvas = Canvas::new(width, STRIP_HEIGHT);
    canvas.pixels.fill(OUTLINE);
    let columns: &[i32] = match app.has_sound() {
        true => &[92, 178, 260, 328],
        false => &[98, 198, 290],
    };
    for (row, y) in entries(app).iter().zip([4, 16]) {
        for ((keys, word), column) in row.iter().zip(columns) {
            let x = (width - STRIP_WIDTH) / 2 + column;
            draw_text(
                &mut canvas,
                keys,
                x - 3,
                y,
                TextStyle::right(1).colour(GOLD),
            );
            draw_text(&mut canvas, word, x + 3, y, TextStyle::left(1));
        }
    }
    canvas
}

/// The keys and the word of each entry, in two rows.
fn entries(app: &App) -> [Vec<(String, &'static str)>; 2] {
    let bindings = Bindings::of(app);
    let entry = |command| {
        let row = COMMANDS.iter().find(|row| row.command == command)?;
        let mut buttons = bindings.buttons(Meaning::Command(command));
        let first = buttons.next()?;
        // Another layout has another letter in that place, so a letter is never the only key shown.
        let keys = match buttons.next().filter(|_| is_letter(first)) {
            Some(second) => format!("{}/{}", name(first), name(second)),
            None => name(first),
        };
        Some((keys, row.word))
    };
    let press = match app.is_press(Key::Up) {
        true => "Space/Up/click",
        false => "Space/click",
    };
    let mut rows = [vec![(press.to_owned(), "press")], Vec::new()];
    let top = [Command::Restart, Command::Quit, Command::Mute];
    let bottom = [Command::Freeze, Command::Step, Command::Hitboxes];
    for (row, commands) in [(0, top), (1, bottom)] {
        for command in commands {
            if let Some(entry) = entry(command) {
                rows[row].push(entry);
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::super::bindings::tests::app;
    use super::*;

    #[test]
    fn the_strip_names_only_keys_that_work() {
        for (app, expected) in [
            (app(&[]), "Space/Up/click Enter Esc P/Down Right Tab"),
            (
                app(Key::ALL).sound(),
                "Space/click Enter Esc M/F3 P/F1 N/F2 Tab",
            ),
            (
                app(&[]).typing().sound(),
                "Space/Up/click Enter Esc F3 F1 F2 Tab",
            ),
            (app(Key::TABLE).sound(), "Space/click F4 F8 F3 F1 F2 Tab"),
        ] {
            let keys = entries(&app).into_iter().flatten().map(|(keys, _)| keys);
            assert_eq!(Vec::from_iter(keys).join(" "), expected);
        }
    }
}
