//! The first layer: everything that a game uses. Start with `traits.rs` and `app.rs`.

mod app;
mod canvas;
mod device;
mod error;
mod file_kind;
pub(crate) mod font;
mod geometry;
mod image;
mod input;
pub(crate) mod keys;
mod report;
mod sound;
mod sound_file;
pub(crate) mod text;
mod tick;
mod traits;
pub(crate) mod warnings;

pub use app::{App, Start};
pub use canvas::Canvas;
pub use device::{Device, keys_or_touch};
pub use error::{Error, Result};
pub use geometry::{Circle, Rect, Vec2};
pub use image::Image;
pub use input::Input;
pub use keys::Key;
pub use report::{Report, Shape};
pub use sound::{SAMPLE_RATE, SAMPLES_PER_TICK};
pub use sound_file::Sound;
pub use text::{LINE_HEIGHT, TextStyle, draw_text, text_height, text_width};
pub use tick::Tick;
pub use traits::{Game, Setup, Timestep};

/// The world's width in pixels, unless [`App::size`] gives another.
pub const WIDTH: i32 = 360;
/// The world's height in pixels, unless [`App::size`] gives another.
pub const HEIGHT: i32 = 640;
