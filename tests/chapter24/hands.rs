//! What a player does to a menu, written as words, and a plain working of what comes of it.

use chapter24::Menu;
use checks::{Dice, as_is};
use platform::{Input, Key, Rect, Tick, Vec2};

/// Rows of 80 x 16, with their corners at (10, 20), (10, 40) and so on.
fn rows(count: usize) -> Vec<Rect> {
    Vec::from_iter((1..=count).map(|row| Rect::new(10.0, row as f32 * 20.0, 80.0, 16.0)))
}

fn point(text: &str) -> Option<Vec2> {
    let (x, y) = text.split_once(':')?;
    Some(Vec2::new(x.parse().ok()?, y.parse().ok()?))
}

/// Where a move or a click puts the pointer.
fn place_of(text: &str) -> Option<Vec2> {
    point(text.trim_start_matches("click "))
}

fn key(name: &str) -> Key {
    let keys = [Key::Enter, Key::Escape]
        .into_iter()
        .chain(Key::ALL.to_vec());
    keys.into_iter().find(|key| key.name() == name).unwrap()
}

/// The selected row after the last of `ticks`, and what that tick chose.
pub fn yours(count: usize, first: usize, ticks: &str) -> (usize, Option<usize>) {
    let (mut menu, mut pointer, mut chosen) = (Menu::new(first), None, None);
    for text in ticks.split(", ") {
        let mut tick = Tick::new();
        match text.split_once(' ') {
            Some(("click", place)) => {
                pointer = point(place);
                tick = tick.with_input(Input::new(true, pointer));
            }
            Some(("hold", name)) => tick = tick.holding(key(name)),
            _ if text == "nothing" => {}
            _ if text == "space" => tick = tick.pressing(Key::Space).with_input(Input::PRESS),
            _ if text.contains(':') => pointer = point(text),
            _ => tick = tick.pressing(key(text)),
        }
        if let Some(pointer) = pointer {
            tick = tick.pointing_at(pointer);
        }
        chosen = menu.read(&tick, &rows(count));
    }
    (menu.selected(), chosen)
}

/// The same, by the rules.
pub fn worked_out(count: usize, first: usize, ticks: &str) -> (usize, Option<usize>) {
    let (mut selected, mut pointer, mut chosen) = (first, None, None);
    for (tick, text) in ticks.split(", ").enumerate() {
        let place = place_of(text);
        let row = place.and_then(|place| {
            let (x, y) = (place.x as usize, place.y as usize);
            let is_on_one = (10..90).contains(&x) && y % 20 < 16 && (1..=count).contains(&(y / 20));
            is_on_one.then(|| y / 20 - 1)
        });
        chosen = None;
        match text {
            "down" if selected == count - 1 => selected = 0,
            "down" => selected += 1,
            "up" if selected == 0 => selected = count - 1,
            "up" => selected -= 1,
            "space" | "enter" => chosen = Some(selected),
            _ if text.starts_with("click") => (selected, chosen) = (row.unwrap_or(selected), row),
            _ if tick > 0 && place != pointer => selected = row.unwrap_or(selected),
            _ => {}
        }
        pointer = place.or(pointer);
    }
    (selected, chosen)
}

/// One thing that a player might do after `moves`. A key is held only after it has gone down.
pub fn random_tick(dice: &mut Dice, moves: &[String]) -> String {
    let last = moves.last().map_or("", String::as_str);
    let (mut x, mut y) = (dice.pick(&[0, 9, 10, 11, 89, 90]), dice.int(0, 110));
    // The pointer often comes back to the very place where it has been.
    let places = Vec::from_iter(moves.iter().filter_map(|text| place_of(text)));
    if !places.is_empty() && dice.one_in(3) {
        (x, y) = dice.pick(&places).to_pixel();
    }
    let keys = ["up", "down", "space", "enter", "left", "escape"];
    match dice.int(0, 9) {
        0..=3 => dice.pick(&keys).to_string(),
        4..=6 => format!("{x}:{y}"),
        7 => as_is(&format!("click {x}:{y}")),
        8 if keys.contains(&last) => as_is(&format!("hold {last}")),
        _ => "nothing".to_string(),
    }
}
