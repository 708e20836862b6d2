//! A visit to the whole game, by keys and clicks.

use checks::as_is;
use platform::{Input, Key, Options, Script, Session};

/// The report's `screen` is an index of this.
const SCREENS: [&str; 7] = [
    "title", "levels", "options", "play", "pause", "cleared", "ending",
];

/// Opens the game with a save, and does each of `moves`: a key's name, `click 2` for a click on
/// that row, or `click pause` for one on that button.
pub fn visit(saved: Option<&str>, moves: &str) -> Session {
    let saved = saved.map_or(String::new(), |text| as_is(&format!("saved {text:?}")));
    let options = Options::scripted(0, Script::parse(saved).unwrap());
    let mut session = Session::new(chapter24::app(), options).unwrap();
    session.keep_sound();
    for text in moves.split(", ") {
        if let Some(target) = text.strip_prefix("click ") {
            let found = match target.parse() {
                Ok(row) => session.report().rects("row").nth(row),
                Err(_) => session.report().rects("pause").next(),
            };
            let top_left = session.report().camera_position().unwrap_or_default();
            session.click(found.expect("nothing to click on").centre() - top_left);
        } else {
            let keys = [Key::Enter, Key::Escape]
                .into_iter()
                .chain(Key::ALL.to_vec());
            let key = keys.into_iter().find(|key| key.name() == text).unwrap();
            session.key_down(key);
            session.key_up(key);
        }
        for _ in 0..3 {
            session.tick(&Input::NONE).unwrap();
        }
    }
    session
}

pub fn value(session: &Session, name: &str) -> Option<u32> {
    session.report().value_of(name).map(|value| value as u32)
}

pub fn screen(session: &Session) -> &'static str {
    SCREENS[value(session, "screen").unwrap() as usize]
}
