//! The list of keys for `--help`.

use super::bindings::{Bindings, COMMANDS, Meaning, name};
use crate::{App, Key};
use std::mem::take;

const KEYS_WIDTH: usize = 22;

pub fn keys_help(app: &App) -> String {
    let bindings = Bindings::of(app);
    let mut text = games_rows(app, &bindings);
    let press = match app.is_press(Key::Up) {
        true => "Space, Up or a click",
        false => "Space or a click",
    };
    text += &row(press, &with_action("Press", app.action_of(Key::Space)));
    if app.takes_typing() {
        text += &row("Typing", "Text for the game");
    }
    for command in COMMANDS {
        let mut names = Vec::new();
        add_names(&mut names, &bindings, Meaning::Command(command.command));
        if !names.is_empty() {
            text += &row(&either(&names), command.help);
        }
    }
    text
}

/// A row for each arrow and each action, and one for all the other keys together.
fn games_rows(app: &App, bindings: &Bindings) -> String {
    let mut described: Vec<(Vec<String>, String)> = Vec::new();
    let mut others = Vec::new();
    for (is_second, whose) in [(false, "The game's"), (true, "Player 2's")] {
        for &key in app.used_keys() {
            if key == Key::Space || app.second_players_keys().contains(&key) != is_second {
                continue;
            }
            let (action, is_arrow) = (app.action_of(key), Key::ARROWS.contains(&key));
            if action.is_none() && !is_arrow {
                add_names(&mut others, bindings, Meaning::Key(key));
                continue;
            }
            let what = if is_arrow { key.name() } else { "own" };
            let does = with_action(&format!("{whose} {what}"), action);
            let index = described.iter().position(|(_, other)| *other == does);
            let index = index.unwrap_or(described.len());
            if index == described.len() {
                described.push((Vec::new(), does));
            }
            add_names(&mut described[index].0, bindings, Meaning::Key(key));
        }
    }
    let mut text = String::new();
    for (names, does) in &described {
        text += &row(&either(names), does);
    }
    if !others.is_empty() {
        text += &row(&in_ranges(&others), "The game's own");
    }
    text
}

fn with_action(does: &str, action: Option<&str>) -> String {
    match action {
        Some(action) => format!("{does}: {action}"),
        None => does.into(),
    }
}

fn add_names(names: &mut Vec<String>, bindings: &Bindings, meaning: Meaning) {
    match meaning {
        Meaning::Key(Key::MouseLeft) => names.push("Left mouse button".into()),
        Meaning::Key(Key::MouseRight) => names.push("Right mouse button".into()),
        _ => {}
    }
    for button in bindings.buttons(meaning) {
        // There are two of Shift, and of Enter.
        if names.last() != Some(&name(button)) {
            names.push(name(button));
        }
    }
}

/// Such as `P, Down or F1`.
fn either(names: &[String]) -> String {
    match names {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} or {last}", earlier.join(", ")),
        _ => names.join(""),
    }
}

/// Such as `A to F, X, Y, Shift`.
fn in_ranges(names: &[String]) -> String {
    let follows = |one: &String, next: &String| match (one.as_bytes(), next.as_bytes()) {
        (&[one], &[next]) => one + 1 == next,
        _ => false,
    };
    let mut ranges = Vec::new();
    for range in names.chunk_by(follows) {
        ranges.push(match range {
            [first, _, .., last] => format!("{first} to {last}"),
            _ => range.join(", "),
        });
    }
    ranges.join(", ")
}

/// Keys that are too many for their column go on below, a little further in.
fn row(keys: &str, does: &str) -> String {
    let (mut text, mut line, mut beside) = (String::new(), String::new(), does);
    let mut end_line = |line: &str| {
        text += format!("  {line:<KEYS_WIDTH$} {}", take(&mut beside)).trim_end();
        text += "\n";
    };
    for piece in keys.split_inclusive(',') {
        if !line.is_empty() && line.len() + piece.len() > KEYS_WIDTH {
            end_line(&line);
            line = " ".into();
        }
        line += piece;
    }
    end_line(&line);
    text
}

#[cfg(test)]
mod tests {
    use super::super::bindings::tests::app;
    use super::*;

    #[test]
    fn a_game_with_every_key_has_a_short_list() {
        let expected = "  \
  Left                   The game's left
  Right                  The game's right
  Up                     The game's up
  Down                   The game's down
  A to Z, 0 to 9, Enter, The game's own
    Esc, Shift,
    Backspace,
    Left mouse button,
    Right mouse button
  Space or a click       Press
  F4                     Restart
  F3                     Turn the sound off, or on
  F1                     Freeze, or resume
  F2                     Step one tick
  F6                     Step back one tick. Hold it to rewind
  Tab                    Show or hide hitboxes
  F8                     Quit
";
        assert_eq!(keys_help(&app(Key::TABLE).sound()), expected);
    }

    #[test]
    fn keys_with_one_action_share_a_row() {
        let app = app(&[Key::Left, Key::X, Key::Shift, Key::MouseRight, Key::K])
            .action(Key::X, "dash")
            .action(Key::Shift, "dash")
            .action(Key::MouseRight, "aim")
            .action(Key::K, "dash")
            .second_player(&[Key::K])
            .debug_strip(false);
        let expected = "  \
  Left or A              The game's left
  X or Shift             The game's own: dash
  Right mouse button     The game's own: aim
  K                      Player 2's own: dash
  Space, Up or a click   Press
  Enter or F4            Restart
  Esc or F8              Quit
";
        assert_eq!(keys_help(&app), expected);
    }
}
