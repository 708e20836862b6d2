//! Chapter 15: pixels.
//!
//! A [`Mask`] says which pixels of an image are solid. Two masks can meet only
//! in their [`shared_area`], which [`pixels_overlap`] searches a pixel at a
//! time, and [`bits_overlap`] 64 pixels at a time.

mod area;
mod bit_rows;
mod lens;
mod mask;
mod pixel_loop;
mod placed;
mod scene;
mod twig;

pub use area::{Area, shared_area};
pub use bit_rows::{bits_overlap, words_overlap};
pub use mask::Mask;
pub use pixel_loop::pixels_overlap;
pub use placed::Placed;
pub use scene::Scene;
pub use twig::{TWIG, twig_image};

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 15: Pixels", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
}
