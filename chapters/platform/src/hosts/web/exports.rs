//! The functions that JavaScript calls. `web/calls.d.ts` states their replies.

// `no_mangle` counts as unsafe because two symbols could share a name. It applies only to a
// WebAssembly module, which is linked with no C library.
#![allow(unsafe_code)]
// Elsewhere nothing calls them, but they are still compiled and linted.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

use super::{OFFERED, PANIC, PLAYER, Player, REPLY, act, ask, change, describe, reply};
use crate::session::event::Event;
use crate::session::save::Stored;
use crate::session::trace::Quoted;
use crate::{App, Device, Error, Key, Options, Result, Script, Vec2};
use std::cell::RefCell;
use std::time::Duration;

thread_local! {
    /// What the page has written at [`text_address`].
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    /// The saved game that the page gave before it opened the app.
    static SAVED: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(super) fn take_text() -> String {
    String::from_utf8(TEXT.take()).unwrap_or_default()
}

fn take_app() -> Result<App> {
    let missing = || Error::new("`main` ended without calling `platform::run`");
    OFFERED.take().ok_or_else(missing)
}

/// Where the last reply is in memory.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn reply_address() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}

/// Keeps the words of a panic, which has no terminal to print them on. Call it before `main`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn keep_panics() {
    std::panic::set_hook(Box::new(|panic| PANIC.set(panic.to_string())));
}

/// Replies with the words of the last panic, which are empty if there was none.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn panic_message() -> usize {
    reply(Ok(Quoted(&PANIC.take()).to_string()))
}

/// Replies with the warnings since the last call, which a desktop would have printed.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn take_warnings() -> usize {
    reply(Ok(
        Quoted(&crate::game::warnings::take_warnings()).to_string()
    ))
}

/// Replies with what the offered app says of itself.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn describe_app() -> usize {
    reply(take_app().map(|app| {
        let about = describe(&app);
        super::offer(app);
        about
    }))
}

/// Opens the offered app for live play. Each restart has another course. With `record` as 1, it
/// keeps what [`recording`] gives.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn open_app(seed: u32, best: u32, record: u32) -> usize {
    let options = Options {
        seed: seed.into(),
        vary_seed: true,
        best,
        record: record == 1 || cfg!(feature = "web-rewind"),
        trace: record == 1,
        ..Options::default()
    };
    let player = take_app().and_then(|mut app| {
        app.stored_save = SAVED.take();
        Player::new(app, options)
    });
    reply(player.map(|mut player| {
        player.session.keep_sound();
        PLAYER.with_borrow_mut(|slot| slot.insert(player).status())
    }))
}

/// Lets time pass.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn advance(microseconds: u32) -> usize {
    act(|player| player.advance(Duration::from_micros(microseconds.into())))
}

fn hear(event: Event) -> usize {
    change(|player| player.session.hear(event))
}

/// The key went down that has this number in the app's description.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn key_down(number: usize) -> usize {
    hear(Event::KeyDown(Key::TABLE[number]))
}

/// It came up.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn key_up(number: usize) -> usize {
    hear(Event::KeyUp(Key::TABLE[number]))
}

/// The pointer moved to a point of the world.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn point(x: f32, y: f32) -> usize {
    hear(Event::PointerMoved(Vec2::new(x, y)))
}

/// The left button or a finger (0), or the right button (1), went down (1) or came up (0) where the
/// pointer is.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn button(right: u32, down: u32) -> usize {
    let key = match right {
        0 => Key::MouseLeft,
        _ => Key::MouseRight,
    };
    hear(match down {
        0 => Event::KeyUp(key),
        _ => Event::KeyDown(key),
    })
}

/// The wheel turned. The way that scrolls a page down is positive.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn wheel(notches: i32) -> usize {
    hear(Event::Wheel(notches))
}

/// The player typed the text at [`text_address`].
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn type_text() -> usize {
    change(|player| player.session.type_text(&take_text()))
}

/// Says whether the player has a touch screen and its buttons (1), or keys (0).
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn set_touch(touch: u32) -> usize {
    let device = match touch {
        0 => Device::Keys,
        _ => Device::Touch,
    };
    change(|player| player.session.set_device(device))
}

/// Begins a new run.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn restart() -> usize {
    act(|player| player.session.restart())
}

/// Counts the score as it stands, because the player may not come back.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn count_score() -> usize {
    change(|player| player.session.count_score())
}

/// Tells of a best score that was set elsewhere.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn raise_best(best: u32) -> usize {
    act(|player| player.raise_best(best))
}

/// Replies with the kind of stored save that is at [`text_address`]. With `adopt` as 1, later games
/// get one that is whole.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn read_save(adopt: u32) -> usize {
    let kind = match Stored::read(&take_text()) {
        Stored::Text(text) if adopt == 1 => adopt_save(text).map(|()| "whole"),
        Stored::Text(_) => Ok("whole"),
        Stored::Damaged => Ok("damaged"),
        Stored::Newer(_) => Ok("newer"),
    };
    reply(kind.map(|kind| Quoted(kind).to_string()))
}

fn adopt_save(text: String) -> Result<()> {
    PLAYER.with_borrow_mut(|player| match player {
        Some(player) => player.set_save(&text),
        None => {
            SAVED.set(Some(text));
            Ok(())
        }
    })
}

/// Replies with a script of the last run, its length, and the trace of every run so far.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn recording() -> usize {
    ask(|Player { session, .. }| {
        Ok(format!(
            r#"{{"script":{},"ticks":{},"trace":{}}}"#,
            Quoted(&session.recording().to_string()),
            session.recorded_ticks(),
            Quoted(session.trace()),
        ))
    })
}

/// Draws the world, and returns where its RGBA bytes are: null if no app is open.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn draw() -> *const u8 {
    PLAYER.with_borrow_mut(|player| match player {
        Some(player) => player.draw().as_ptr(),
        None => std::ptr::null(),
    })
}

/// Returns where the samples that the last status counted are, as `f32`s: null if no app is open.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn take_sound() -> *const f32 {
    PLAYER.with_borrow_mut(|player| match player {
        Some(player) => player.take_sound().as_ptr(),
        None => std::ptr::null(),
    })
}

/// Makes room for a text of this many bytes of UTF-8, and returns where to write it.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn text_address(length: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

/// Plays the offered app by the script at [`text_address`], and replies with what
/// `--headless --script FILE --ticks N --trace` prints.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn trace(ticks: u32) -> usize {
    reply(play_script(ticks).map(|player| Quoted(player.session.trace()).to_string()))
}

fn play_script(ticks: u32) -> Result<Player> {
    let options = Options {
        tick_limit: Some(ticks.into()),
        trace: true,
        ..Options::scripted(0, Script::parse(TEXT.take())?)
    };
    let mut player = Player::new(take_app()?, options)?;
    while !player.session.is_finished() {
        // As a display of about 144 frames a second would.
        player.advance(Duration::from_millis(7))?;
    }
    Ok(player)
}
