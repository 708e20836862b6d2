//! The list of keys for `--help`.

use super::bindings::{Bindings, COMMANDS, Meaning, name};
use crate::{App, Key};

const KEYS_WIDTH: usize = 22;

pub fn keys_help(app: &App) -> String {
    let bindings = Bindings::of(app);
    let mut rows = games_rows(app, &bindings);
    let press = match app.is_press(Key::Up) {
        true => "Space, Up or a click",
        false => "Space or a click",
    };
    rows.push((
        press.into(),
        with_action("Press", app.action_of(Key::Space)),
    ));
    if app.takes_typing() {
        rows.push(("Typing".into(), "Text for the game".into()));
    }
    for row in COMMANDS {
        let names = names(&bindings, Meaning::Command(row.command));
        if !names.is_empty() {
            rows.push((either(&names), row.help.into()));
        }
    }
    rows.iter().map(|(keys, does)| lines(keys, does)).collect()
}

/// A row for each arrow and each action, and one for all the other keys together.
fn games_rows(app: &App, bindings: &Bindings) -> Vec<(String, String)> {
    let mut described: Vec<(Vec<String>, String)> = Vec::new();
    let mut others = Vec::new();
    let mut keys = Vec::from_iter(app.used_keys().iter().filter(|&&key| key != Key::Space));
    keys.sort_by_key(|key| app.second_players_keys().contains(key));
    for &key in keys {
        let action = app.action_of(key);
        let whose = match app.second_players_keys().contains(&key) {
            true => "Player 2's",
            false => "The game's",
        };
        let does = match action {
            _ if Key::ARROWS.contains(&key) => {
                with_action(&format!("{whose} {}", key.name()), action)
            }
            Some(_) => with_action(&format!("{whose} own"), action),
            None => {
                others.push(key);
                continue;
            }
        };
        let names = names(bindings, Meaning::Key(key));
        match described.iter_mut().find(|(_, other)| *other == does) {
            Some((earlier, _)) => earlier.extend(names),
            None => described.push((names, does)),
        }
    }
    let mut rows = Vec::from_iter(
        described
            .into_iter()
            .map(|(names, does)| (either(&names), does)),
    );
    if !others.is_empty() {
        let in_order = Key::TABLE.iter().filter(|key| others.contains(key));
        let names = in_order.flat_map(|&key| names(bindings, Meaning::Key(key)));
        rows.push((in_ranges(&Vec::from_iter(names)), "The game's own".into()));
    }
    rows
}

fn with_action(does: &str, action: Option<&str>) -> String {
    action.map_or(does.into(), |action| format!("{does}: {action}"))
}

fn names(bindings: &Bindings, meaning: Meaning) -> Vec<String> {
    let mut names = match meaning {
        Meaning::Key(Key::MouseLeft) => vec!["Left mouse button".into()],
        Meaning::Key(Key::MouseRight) => vec!["Right mouse button".into()],
        _ => Vec::from_iter(bindings.buttons(meaning).map(name)),
    };
    names.dedup(); // There are two of Shift, and of Enter.
    names
}

/// Such as `P, Down or F1`.
fn either(names: &[String]) -> String {
    match names {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} or {last}", earlier.join(", ")),
        _ => names.concat(),
    }
}

/// Such as `A to F, X, Y, Shift`.
fn in_ranges(names: &[String]) -> String {
    let follows = |one: &String, next: &String| match (one.as_bytes(), next.as_bytes()) {
        (&[one], &[next]) => one + 1 == next,
        _ => false,
    };
    let ranges = names.chunk_by(follows).map(|range| match range {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => range.join(", "),
    });
    Vec::from_iter(ranges).join(", ")
}

/// One row. Keys that are too many for their column go on below, a little further in.
fn lines(keys: &str, does: &str) -> String {
    let mut column = vec![String::new()];
    for piece in keys.split_inclusive(',') {
        match column.last_mut() {
            Some(line) if line.is_empty() || line.len() + piece.len() <= KEYS_WIDTH => {
                line.push_str(piece);
            }
            _ => column.push(format!(" {piece}")),
        }
    }
    let below: String = column[1..]
        .iter()
        .map(|line| format!("  {line}\n"))
        .collect();
    format!("  {:<KEYS_WIDTH$} {does}\n{below}", column[0])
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
