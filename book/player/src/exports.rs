//! The functions that JavaScript calls.
//!
//! They take plain numbers. Most leave a reply, in JSON, at [`reply_address`] and return its
//! length; a failure's reply is `{"error": "the cause"}`. Each player on a page has an instance
//! of the module to itself, so one player's worth of state is enough.

// `no_mangle` counts as unsafe because two symbols could share a name. It applies only to the
// WebAssembly module, which is linked with nothing else.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::time::Duration;

use platform::{Circle, Error, Input, Options, Rect, Result, Vec2};
use serde_json::{Value, json};

use crate::{Player, labs};

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
    static REPLY: RefCell<String> = const { RefCell::new(String::new()) };
    static SCRIPT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

fn reply(result: Result<Value>) -> usize {
    let value = result.unwrap_or_else(|error| json!({ "error": error.to_string() }));
    REPLY.set(value.to_string());
    REPLY.with_borrow(String::len)
}

/// Does something to the player, and replies with its status.
fn act(action: impl FnOnce(&mut Player) -> Result<()>) -> usize {
    reply(PLAYER.with_borrow_mut(|player| {
        let player = player.as_mut();
        let player = player.ok_or_else(|| Error::new("no chapter is open"))?;
        action(player)?;
        Ok(player.status())
    }))
}

/// The same, for something that cannot fail.
fn change(change: impl FnOnce(&mut Player)) -> usize {
    act(|player| {
        change(player);
        Ok(())
    })
}

/// Where the last reply is in memory.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn reply_address() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}

/// Opens a chapter for live play. Each restart has another course.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn open_chapter(chapter: u32, seed: u32, best: u32) -> usize {
    let options = Options {
        seed: seed.into(),
        vary_seed: true,
        best,
        ..Options::default()
    };
    reply(
        Player::new(chapter, options)
            .map(|player| PLAYER.with(|slot| slot.borrow_mut().insert(player).status())),
    )
}

/// Lets time pass.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn advance(microseconds: u32) -> usize {
    act(|player| player.advance(Duration::from_micros(microseconds.into())))
}

/// A press of a key.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn press() -> usize {
    act(|player| player.press(Input::PRESS))
}

/// A click on a pixel of the world.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn click(x: f32, y: f32) -> usize {
    act(|player| player.press(Input::click_at(Vec2::new(x, y))))
}

/// Begins a new run.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn restart() -> usize {
    act(Player::restart)
}

/// Freezes, and takes one tick.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn step() -> usize {
    act(|player| player.session.step())
}

/// Stops or resumes time.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn toggle_freeze() -> usize {
    change(|Player { session, .. }| session.freeze(!session.is_frozen()))
}

/// Shows or hides the overlay.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn toggle_hitboxes() -> usize {
    change(|Player { session, .. }| session.show_hitboxes(!session.shows_hitboxes()))
}

/// Sets the frames in a second.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn set_rate(rate: u32) -> usize {
    change(|player| player.set_rate(rate))
}

/// Draws the world, and returns where its RGBA bytes are: null if no chapter is open.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn draw() -> *const u8 {
    PLAYER.with_borrow_mut(|player| match player {
        Some(player) => player.draw().as_ptr(),
        None => std::ptr::null(),
    })
}

/// Makes room for a script of this many bytes, and returns where to write it.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn script_address(length: usize) -> *mut u8 {
    SCRIPT.with_borrow_mut(|script| {
        script.resize(length, 0);
        script.as_mut_ptr()
    })
}

/// Replies with [`crate::trace`] of the script at [`script_address`].
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn trace(chapter: u32, ticks: u32) -> usize {
    reply(SCRIPT.with_borrow(|script| crate::trace(chapter, script, ticks).map(Value::from)))
}

/// Replies with `labs::sprites`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_sprites() -> usize {
    reply(labs::sprites())
}

/// Replies with `labs::constants`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_constants() -> usize {
    reply(labs::constants())
}

/// Replies with `labs::arc`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_arc(gravity: f32, flap_speed: f32) -> usize {
    reply(labs::arc(gravity, flap_speed))
}

/// Replies with `labs::boxes`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_boxes(
    ax: f32,
    ay: f32,
    aw: f32,
    ah: f32,
    bx: f32,
    by: f32,
    bw: f32,
    bh: f32,
) -> usize {
    reply(Ok(labs::boxes(
        Rect::new(ax, ay, aw, ah),
        Rect::new(bx, by, bw, bh),
    )))
}

/// Replies with `labs::two_circles`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_two_circles(ax: f32, ay: f32, ar: f32, bx: f32, by: f32, br: f32) -> usize {
    reply(Ok(labs::two_circles(
        Circle::new(ax, ay, ar),
        Circle::new(bx, by, br),
    )))
}

/// Replies with `labs::circle_and_box`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_circle_and_box(
    cx: f32,
    cy: f32,
    radius: f32,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
) -> usize {
    reply(Ok(labs::circle_and_box(
        Circle::new(cx, cy, radius),
        Rect::new(x, y, width, height),
    )))
}

/// Replies with `labs::pixels`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_pixels(bird_x: f32, bird_y: f32, twig_x: f32, twig_y: f32) -> usize {
    reply(labs::pixels(
        Vec2::new(bird_x, bird_y),
        Vec2::new(twig_x, twig_y),
    ))
}

/// Replies with `labs::flight`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_flight(
    bird_x: f32,
    bird_y: f32,
    gnat_x: f32,
    gnat_y: f32,
    speed: f32,
) -> usize {
    reply(Ok(labs::flight(
        Vec2::new(bird_x, bird_y),
        Vec2::new(gnat_x, gnat_y),
        speed,
    )))
}
