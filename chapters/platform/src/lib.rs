//! What a browser gives a page: a window, input, time, pixels, sound and storage.
//!
//! The platform holds no lesson. It has three layers, a folder each, and each uses only those
//! before it:
//!
//! 1. **`game`** is what a game uses: plain data ([`Vec2`], [`Rect`], [`Circle`], [`Input`],
//!    [`Tick`], [`Canvas`], [`Image`], [`Report`]), [`draw_text`], and the [`Game`] that it
//!    describes in an [`App`].
//! 2. **`session`** plays an app. A [`Session`] counts ticks, waits, freezes, restarts, follows a
//!    [`Script`], records and traces. It has no window, clock or file, so it runs in a test and
//!    in a web page too.
//! 3. **`hosts`** connect a session to a player. The desktop host gives it the command line, a
//!    window, a speaker and files. The [`web`] host gives it a page. `run` is the way in to both.

mod game;
mod hosts;
// Only the desktop host uses all of it.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod session;

pub use game::*;
#[cfg(not(target_family = "wasm"))]
pub use hosts::desktop::{avoid_input_method_crash, run};
pub use hosts::web;
#[cfg(target_family = "wasm")]
pub use hosts::web::run;
pub use session::*;
