//! The window, input, time, pixels and storage under Fledgling's chapters.

mod app;
mod canvas;
mod error;
mod font;
mod game;
mod geometry;
mod image;
mod input;
mod report;
mod text;

pub use app::{App, Start};
pub use canvas::Canvas;
pub use error::{Error, Result};
pub use game::{Game, Setup, Timestep};
pub use geometry::{Circle, Rect, Vec2};
pub use image::Image;
pub use input::Input;
pub use report::{Report, Shape};
pub use text::{TextStyle, draw_text};

/// The world's width in pixels.
pub const WIDTH: i32 = 360;
/// The world's height in pixels.
pub const HEIGHT: i32 = 640;

/// Runs an app.
pub fn run(app: App) -> std::process::ExitCode {
    let _ = (app.new_game, app.new_timestep);
    eprintln!("{}: the platform cannot run a game yet", app.title);
    std::process::ExitCode::FAILURE
}
