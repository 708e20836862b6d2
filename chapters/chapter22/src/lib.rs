//! Chapter 22: tiles.
//!
//! A level is text, which a [`Map`] reads. A [`Sheet`] cuts one image into
//! frames, and [`Scenery`] draws a map with them, choosing each by what it
//! [`joins`]. The world is larger than the picture, so a [`Camera`] follows the
//! hero. Only the tiles in [`reach`] are ever drawn or tested.
//!
//! ```
//! use chapter22::Map;
//! use platform::Rect;
//!
//! let map = Map::parse("room.txt", "@.*\n###", "#@*")?;
//! let feet = Rect::new(10.0, 16.0, 12.0, 1.0);
//! let stands = map.tiles_in(feet).any(|tile| tile.letter == '#');
//! # Ok::<(), platform::Error>(())
//! ```

mod backdrop;
mod berries;
mod camera;
mod drifter;
mod follower;
mod joins;
mod limits;
mod map;
mod map_errors;
mod morning;
mod reach;
mod scene;
mod scenery;
mod screen;
mod search;
mod sheet;
mod tile;

pub use backdrop::Backdrop;
pub use berries::Berries;
pub use camera::Camera;
pub use drifter::Drifter;
pub use follower::{Follower, Framing};
pub use joins::{ABOVE, BELOW, LEFT, RIGHT, joins};
pub use limits::keep_in_map;
pub use map::{AIR, Map};
pub use morning::{berry_sheet, morning};
pub use reach::reach;
pub use scene::{FRAMING, Scene};
pub use scenery::{Legend, NEST_FRAME, SIGNPOST_FRAME, Scenery, THORNS_FRAME};
pub use screen::{middle_pixel, to_screen, whole};
pub use sheet::Sheet;
pub use tile::{TILE, Tile};

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 22: Tiles", Scene::new)
        .size(FRAMING.picture.x as i32, FRAMING.picture.y as i32)
        .keys(&[Key::Left, Key::Right, Key::Up, Key::Down])
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .tap_to_restart()
        .prompt_heading("")
        .prompt("Drift with the arrows")
        .touch_prompt("Drift with the arrow buttons")
}
