//! The pictures, which all the levels share.

use chapter22::{Backdrop, Legend, Scenery, Sheet};
use chapter23::Sprites;
use platform::{Image, Result};

const LEGEND: Legend = Legend {
    ground: '#',
    branch: '=',
    props: &[('^', 20), ('F', 30)],
};

pub struct Art {
    pub scenery: Scenery,
    pub robot: Sprites,
    pub things: Sheet,
}

impl Art {
    pub fn load() -> Result<Art> {
        let sky = Image::from_png("sky", include_bytes!("../assets/rooftop_sky.png"))?;
        let far = Image::from_png("far", include_bytes!("../assets/rooftop_far.png"))?;
        let near = Image::from_png("near", include_bytes!("../assets/rooftop_near.png"))?;
        let tiles = Image::from_png("tiles", include_bytes!("../assets/rooftop_tiles.png"))?;
        let robot = Image::from_png("robot", include_bytes!("../assets/robot.png"))?;
        let things = Image::from_png("things", include_bytes!("../assets/things.png"))?;
        Ok(Art {
            scenery: Scenery::new(&tiles, Backdrop::new(sky, far, near), LEGEND)?,
            robot: Sprites::cut(&robot, 24, 24)?,
            things: Sheet::cut(&things, 16, 16)?,
        })
    }
}
