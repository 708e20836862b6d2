//! The calls of chapter 23's lab. They are in its module alone, so no other page pays for a hero.
//!
//! `web/replies.d.ts` states their replies.

// `no_mangle` counts as unsafe because two symbols could share a name. These names are used once.
#![allow(unsafe_code)]

use std::cell::RefCell;

use chapter23::{Controls, Tuning};
use fledgling_player::labs::Playground;
use platform::{Error, Result, web};
use serde_json::Value;

thread_local! {
    static PLAYGROUND: RefCell<Option<Playground>> = const { RefCell::new(None) };
}

fn reply(ask: impl FnOnce(&mut Option<Playground>) -> Result<Value>) -> usize {
    let answer = PLAYGROUND.with_borrow_mut(ask);
    web::reply(answer.map(|value| value.to_string()))
}

fn opened(playground: &mut Option<Playground>) -> Result<&mut Playground> {
    let closed = || Error::new("call lab_playground first");
    playground.as_mut().ok_or_else(closed)
}

/// Begins afresh with the chick's numbers, and replies with `Playground::room`.
#[unsafe(no_mangle)]
extern "C" fn lab_playground() -> usize {
    reply(|playground| Ok(playground.insert(Playground::new(Tuning::CHICK)?).room()))
}

/// Replies with `Playground::tune`. Each of the last three is 1 for a kindness that is on, or 0.
#[unsafe(no_mangle)]
extern "C" fn lab_playground_tune(
    jump_height: f32,
    ticks_to_top: u32,
    top_speed: f32,
    ticks_to_speed_up: u32,
    ticks_to_stop: u32,
    tap: u32,
    grace: u32,
    memory: u32,
) -> usize {
    let chick = Tuning::CHICK;
    let tuning = Tuning {
        jump_height,
        ticks_to_top,
        top_speed,
        ticks_to_speed_up,
        ticks_to_stop,
        tap_cut: chick.tap_cut * tap as f32,
        grace_ticks: chick.grace_ticks * grace,
        memory_ticks: chick.memory_ticks * memory,
        ..chick
    };
    reply(|playground| opened(playground)?.tune(tuning))
}

/// Replies with `Playground::tick`.
#[unsafe(no_mangle)]
extern "C" fn lab_playground_tick(way: f32, pressed: u32, held: u32) -> usize {
    let controls = Controls {
        way,
        jump_pressed: pressed != 0,
        jump_held: held != 0,
    };
    reply(|playground| Ok(opened(playground)?.tick(controls)))
}
