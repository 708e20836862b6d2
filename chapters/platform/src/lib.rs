//! What a browser gives a page: a window, input, time, pixels and storage.
//!
//! The platform holds no lesson. It has three layers, and each uses only those before it:
//!
//! 1. **What a chapter uses.** Plain data ([`Vec2`], [`Rect`], [`Circle`], [`Input`], [`Canvas`],
//!    [`Image`], [`Report`]), [`draw_text`], and the [`Game`] that it describes in an [`App`].
//! 2. **[`Session`]** plays an app: it counts ticks, waits, freezes, restarts, follows a
//!    [`Script`], records and traces. It has no window, clock or file, so it runs in a test and
//!    in a web page too.
//! 3. **`desktop`** gives a session the command line, a window and files. `run` is its way in.

mod app;
mod canvas;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod error;
mod font;
mod game;
mod geometry;
mod image;
mod input;
mod notices;
mod options;
mod overlay;
mod report;
mod runner;
mod script;
mod session;
mod text;
mod trace;

pub use app::{App, Start};
pub use canvas::Canvas;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{avoid_input_method_crash, run};
pub use error::{Error, Result};
pub use game::{Game, Setup, Timestep};
pub use geometry::{Circle, Rect, Vec2};
pub use image::Image;
pub use input::Input;
pub use options::Options;
pub use overlay::draw_overlay;
pub use report::{Report, Shape};
pub use runner::Death;
pub use script::Script;
pub use session::Session;
pub use text::{TextStyle, draw_text};

/// The world's width in pixels.
pub const WIDTH: i32 = 360;
/// The world's height in pixels.
pub const HEIGHT: i32 = 640;
