//! The three levels. Each is a map and a look.

use chapter22::{Backdrop, Legend, Map, NEST_FRAME, Scenery, THORNS_FRAME, morning};
use chapter23::{LEGEND, LETTERS, Level, Tuning};
use platform::{Image, Result};

/// The last goal is the nest, and not a signpost.
const AT_HOME: Legend = Legend {
    props: &[('^', THORNS_FRAME), ('F', NEST_FRAME)],
    ..LEGEND
};

/// The levels, in the order of play.
pub fn load_levels() -> Result<[Level; 3]> {
    let wood = include_str!("../assets/wood.txt");
    let roots = include_str!("../assets/roots.txt");
    let tree = include_str!("../assets/tree.txt");
    let level =
        |name, text, look| Level::new(Map::parse(name, text, LETTERS)?, look, Tuning::CHICK);
    Ok([
        level("wood.txt", wood, morning(LEGEND)?)?,
        level("roots.txt", roots, dusk()?)?,
        level("tree.txt", tree, night()?)?,
    ])
}

fn dusk() -> Result<Scenery> {
    let backdrop = Backdrop::new(
        Image::from_png("dusk_sky.png", include_bytes!("../assets/dusk_sky.png"))?,
        Image::from_png("dusk_far.png", include_bytes!("../assets/dusk_far.png"))?,
        Image::from_png("dusk_near.png", include_bytes!("../assets/dusk_near.png"))?,
    );
    let tiles = Image::from_png("dusk_tiles.png", include_bytes!("../assets/dusk_tiles.png"))?;
    Scenery::new(&tiles, backdrop, LEGEND)
}

fn night() -> Result<Scenery> {
    let backdrop = Backdrop::new(
        Image::from_png("night_sky.png", include_bytes!("../assets/night_sky.png"))?,
        Image::from_png("night_far.png", include_bytes!("../assets/night_far.png"))?,
        Image::from_png("night_near.png", include_bytes!("../assets/night_near.png"))?,
    );
    let tiles = Image::from_png(
        "night_tiles.png",
        include_bytes!("../assets/night_tiles.png"),
    )?;
    Scenery::new(&tiles, backdrop, AT_HOME)
}
