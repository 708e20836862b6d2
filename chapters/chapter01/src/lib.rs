//! Chapter 01: a bird on screen.
//!
//! A picture is a list of numbers. This chapter packs a colour into a number
//! ([`rgb`]), puts it in the right place in the list ([`set_pixel`]), and
//! fills rectangles that may hang over the edge ([`fill_rect`]).

mod colour;
mod pixel;
mod rectangle;
mod scene;
mod sketch;

pub use colour::{BLUE, CREAM, GOLD, INK, ORANGE, SKY, rgb};
pub use pixel::{clear, set_pixel};
pub use rectangle::fill_rect;
pub use scene::Scene;
pub use sketch::{BIRD_SIZE, BIRD_START, GROUND_TOP, sketch_bird, sketch_landscape};

use platform::App;

// ANCHOR: app
/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 01: A bird on screen", Scene::new)
}
// ANCHOR_END: app
