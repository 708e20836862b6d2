//! The functions that the book's JavaScript calls, beside those of [`platform::web`].
//!
//! `web/replies.d.ts` states their replies.

// `no_mangle` counts as unsafe because two symbols could share a name. It applies only to the
// WebAssembly module, which is linked with nothing else.
#![allow(unsafe_code)]

use std::cell::Cell;

use platform::web::{self, change};
use platform::{App, Circle, Rect, Result, Vec2};
use serde_json::Value;

use crate::{Games, labs};

thread_local! {
    static GAMES: Cell<Games> = const { Cell::new(Games::NONE) };
}

/// Says which games the page can choose from. It is all that a module's `main` does.
pub fn stock(games: Games) {
    GAMES.set(games);
}

fn reply(result: Result<Value>) -> usize {
    web::reply(result.map(|value| value.to_string()))
}

fn offer(app: Result<App>) -> usize {
    reply(app.map(web::offer).map(|()| Value::Bool(true)))
}

/// Offers a chapter to the host, as a game's `main` offers its app.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn choose_chapter(chapter: u32) -> usize {
    offer(GAMES.get().chapter(chapter))
}

/// The same for a project.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn choose_project(number: u32) -> usize {
    offer(GAMES.get().project(number))
}

/// Sets the frames in a second.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn set_rate(rate: u32) -> usize {
    change(|player| player.set_rate(rate))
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

/// Replies with `labs::bounce`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_bounce(from_x: f32, from_y: f32, to_x: f32, to_y: f32) -> usize {
    let (from, to) = (Vec2::new(from_x, from_y), Vec2::new(to_x, to_y));
    reply(Ok(labs::bounce(from, to)))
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

/// Replies with `labs::cells`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_cells(x: f32, y: f32, width: f32, height: f32, cell_size: f32) -> usize {
    reply(labs::cells(Rect::new(x, y, width, height), cell_size))
}

/// Replies with `labs::camera`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_camera(x: f32, y: f32, width: f32, height: f32, look_ahead: f32) -> usize {
    reply(Ok(labs::camera(Rect::new(x, y, width, height), look_ahead)))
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

/// Replies with `labs::note`.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn lab_note(wave: usize, from: f32, to: f32, attack: u32, release: u32) -> usize {
    reply(labs::note(wave, from, to, attack, release))
}
