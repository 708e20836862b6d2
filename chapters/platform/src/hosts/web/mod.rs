//! Plays an app in a web page, with the scripts in the platform's `web` folder.
//!
//! A page cannot be made to wait, so the loop is JavaScript's. Rust [`offer`]s an app and returns.
//! The scripts then call the functions in `exports.rs`, which take plain numbers. Most leave a
//! [`reply`] in JSON, and return its length.
//!
//! A game needs nothing from here: built for WebAssembly, `platform::run` is this host. What is
//! public is for a client with functions of its own, as the book's player is.

mod exports;
mod player;
#[cfg(all(target_family = "wasm", feature = "web-rewind"))]
mod time;
#[cfg(all(target_family = "wasm", feature = "web-reload"))]
mod watched;

pub use player::Player;

use crate::session::trace::Quoted;
use crate::{App, Error, Key, Result};
use std::cell::RefCell;

// Each game on a page has an instance of the module to itself, so one of each is enough.
thread_local! {
    static OFFERED: RefCell<Option<App>> = const { RefCell::new(None) };
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
    static REPLY: RefCell<String> = const { RefCell::new(String::new()) };
    static PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Hands `app` to the page, which plays it once `main` has returned.
#[cfg(target_family = "wasm")]
pub fn run(app: App) -> std::process::ExitCode {
    offer(app);
    std::process::ExitCode::SUCCESS
}

/// Leaves `app` for the page to open.
pub fn offer(app: App) {
    OFFERED.set(Some(app));
}

/// The JSON that `About` describes in `web/calls.d.ts`.
pub fn describe(app: &App) -> String {
    let (mut keys, mut actions, mut places) = (Vec::new(), Vec::new(), Vec::new());
    let mut second_player = Vec::new();
    for (number, &key) in Key::TABLE.iter().enumerate() {
        let name = Quoted(key.name());
        if app.used_keys().contains(&key) {
            keys.push(name.to_string());
        }
        if app.second_players_keys().contains(&key) {
            second_player.push(name.to_string());
        }
        if let Some(action) = app.action_of(key) {
            actions.push(format!("{name}:{}", Quoted(action)));
        }
        for place in app.places_of(key) {
            let (code, sign) = (Quoted(place.code), Quoted(place.sign));
            places.push(format!(
                r#"{{"key":{name},"number":{number},"code":{code},"sign":{sign}}}"#
            ));
        }
    }
    format!(
        concat!(
            r#"{{"title":{},"width":{},"height":{},"keys":[{}],"actions":{{{}}},"places":[{}],"#,
            r#""secondPlayer":[{}],"typing":{},"bestKey":{},"saveKey":{},"sound":{}}}"#,
        ),
        Quoted(app.title()),
        app.width(),
        app.height(),
        keys.join(","),
        actions.join(","),
        places.join(","),
        second_player.join(","),
        app.takes_typing(),
        text_or_null(app.best_score_key().as_deref()),
        text_or_null(app.save_key().as_deref()),
        app.has_sound(),
    )
}

/// Replies with the JSON that `question` makes from the open app's player.
pub fn ask(question: impl FnOnce(&mut Player) -> Result<String>) -> usize {
    reply(PLAYER.with_borrow_mut(|player| {
        let player = player.as_mut();
        question(player.ok_or_else(|| Error::new("no app is open"))?)
    }))
}

/// Does something to the open app's player, and replies with its status.
pub fn act(action: impl FnOnce(&mut Player) -> Result<()>) -> usize {
    ask(|player| {
        action(player)?;
        Ok(player.status())
    })
}

/// The same, for something that cannot fail.
pub fn change(change: impl FnOnce(&mut Player)) -> usize {
    act(|player| {
        change(player);
        Ok(())
    })
}

/// Leaves this JSON for the page, or `{"error": "the cause"}`, and returns its length.
pub fn reply(json: Result<String>) -> usize {
    let failure = |cause: Error| format!(r#"{{"error":{}}}"#, Quoted(&cause.to_string()));
    REPLY.set(json.unwrap_or_else(failure));
    REPLY.with_borrow(String::len)
}

/// The JSON for a text that may be missing.
fn text_or_null(text: Option<&str>) -> String {
    text.map_or("null".to_owned(), |text| Quoted(text).to_string())
}
