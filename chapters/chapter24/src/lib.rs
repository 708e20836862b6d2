//! Chapter 24: a whole game.
//!
//! Three of chapter 23's levels stand behind a stack of [`Screens`], each with
//! a [`Menu`]. A [`SaveFile`] keeps the [`Progress`], a [`Speaker`] plays the
//! music, and the [`Words`] of each [`Language`] are broken into [`lines()`].

mod hud;
mod items;
mod levels;
mod lines;
mod menu;
mod pages;
mod plate;
mod progress;
mod save_file;
mod scene;
mod screens;
mod sounds;
mod speaker;
mod words;

pub use items::{Item, items, rows};
pub use levels::load_levels;
pub use lines::{first_line, lines, may_break};
pub use menu::{Menu, row_at};
pub use plate::TEXT_WIDTH;
pub use progress::{LEVEL_NAMES, LOUDEST, Progress, VERSION};
pub use save_file::SaveFile;
pub use scene::Scene;
pub use screens::{Screen, Screens};
pub use speaker::{MOST_EFFECTS, Speaker};
pub use words::{Language, Words};

use chapter04::FixedStep;
use platform::{App, Key, Start};

// ANCHOR: app
/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::with_save("Chapter 24: Homeward", Scene::new)
        .size(384, 216)
        .timestep(FixedStep::new)
        .start(Start::TitleScreen)
        .keys(&[Key::ALL, &[Key::Enter, Key::Escape]].concat())
        .action(Key::Space, "jump")
        .action(Key::Enter, "OK")
        .action(Key::Escape, "pause")
        .sound()
}
// ANCHOR_END: app
