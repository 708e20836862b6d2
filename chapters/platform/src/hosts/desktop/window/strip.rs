//! The strip that lists the window's keys under the game.

use super::bindings::{Bindings, COMMANDS, Command, Meaning, is_letter, name};
use crate::game::text::OUTLINE;
use crate::session::notices::GOLD;
use crate::{App, Canvas, Key, TextStyle, draw_text, text_width};

pub const STRIP_WIDTH: i32 = 360;
pub const STRIP_HEIGHT: i32 = 30;

/// The strip of this game, with its words in the middle of `width`.
pub fn draw_strip(app: &App, width: i32) -> Canvas {
    let mut canvas = Canvas::new(width, STRIP_HEIGHT);
    canvas.pixels.fill(OUTLINE);
    let margin = (width - STRIP_WIDTH) / 2;
    for (row, y) in entries(app).into_iter().zip([4, 16]) {
        let width_of = |(keys, word): &(String, &str)| text_width(format_args!("{keys} {word}"), 1);
        let gap = (STRIP_WIDTH - row.iter().map(width_of).sum::<i32>()) / (row.len() as i32 + 1);
        let mut x = margin + gap;
        for entry in &row {
            draw_text(&mut canvas, &entry.0, x, y, TextStyle::left(1).colour(GOLD));
            x += width_of(entry);
            draw_text(&mut canvas, entry.1, x, y, TextStyle::right(1));
            x += gap;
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
    let mut top = vec![(press.to_owned(), "press")];
    top.extend(
        [Command::Restart, Command::Quit, Command::Mute]
            .into_iter()
            .filter_map(entry),
    );
    let bottom = [
        Command::Freeze,
        Command::Back,
        Command::Step,
        Command::Hitboxes,
    ];
    [top, bottom.into_iter().filter_map(entry).collect()]
}

#[cfg(test)]
mod tests {
    use super::super::bindings::tests::app;
    use super::*;

    #[test]
    fn the_strip_names_only_keys_that_work() {
        for (app, expected) in [
            (app(&[]), "Space/Up/click Enter Esc P/Down Left Right Tab"),
            (
                app(Key::ALL).sound(),
                "Space/click Enter Esc M/F3 P/F1 B/F6 N/F2 Tab",
            ),
            (
                app(&[]).typing().sound(),
                "Space/Up/click Enter Esc F3 F1 F6 F2 Tab",
            ),
            (app(Key::TABLE).sound(), "Space/click F4 F8 F3 F1 F6 F2 Tab"),
        ] {
            let keys = entries(&app).into_iter().flatten().map(|(keys, _)| keys);
            assert_eq!(Vec::from_iter(keys).join(" "), expected);
        }
    }
}
