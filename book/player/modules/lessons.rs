//! The calls of project 4's labs. They are in its module alone, so no other page pays for the levels.
//!
//! `web/replies.d.ts` states their replies.

// `no_mangle` counts as unsafe because two symbols could share a name. These names are used once.
#![allow(unsafe_code)]

use fledgling_player::labs::{LESSONS, lesson};
use platform::web;
use serde_json::Value;

/// Offers the level with this place in `LESSONS` to the host, which then plays and draws it.
#[unsafe(no_mangle)]
extern "C" fn lab_lesson(index: usize) -> usize {
    let offered = lesson(LESSONS[index].0).map(web::offer);
    web::reply(offered.map(|()| Value::Bool(true).to_string()))
}

/// Replies with the values that it reports.
#[unsafe(no_mangle)]
extern "C" fn lab_lesson_values() -> usize {
    web::ask(|player| {
        let values = player.session.report().values().iter().copied();
        Ok(Value::from_iter(values).to_string())
    })
}
