//! Chapter 22's chick, in a map from the [Tiled](https://www.mapeditor.org) editor.
//!
//! The `tiled` crate reads the file, and [`load`] turns what it read into a
//! [`Level`]. Three words, typed into Tiled's Class field (Type, before Tiled 1.9),
//! mean something to the game:
//!
//! | Class | Of | Means |
//! |---|---|---|
//! | `solid` | A tile, in its tileset | It stops the chick, even on a hidden layer |
//! | `start` | An object | The chick begins there. With none, it begins in the first free tile |
//! | `berry` | An object made from a tile, or that tile | It can be gathered |
//!
//! Points, rectangles and other shapes are marks for the game, and are not drawn.
//! Whatever else Tiled would draw is either drawn here too, or refused by name.

mod level;
mod load;
mod pictures;
mod refusals;
mod scene;

pub use level::Level;
pub use load::load;

use std::path::PathBuf;

use chapter04::FixedStep;
use chapter22::FRAMING;
use platform::{App, Key};

use scene::Scene;

/// The map that comes with the example.
pub const WOOD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/wood.tmx");

/// The game, in the map at `path`. Each restart reads the file again.
pub fn app(path: PathBuf) -> App {
    App::new("A map from Tiled", move |_| Scene::new(load(&path)?))
        .size(FRAMING.picture.x as i32, FRAMING.picture.y as i32)
        .keys(&[Key::Left, Key::Right, Key::Up, Key::Down])
        .timestep(FixedStep::new)
}
