//! The scenery.

use chapter01::clear;
use chapter06::GameObject;
use chapter07::{Scroller, wrap};
use platform::{Canvas, Image, Result};

use crate::GROUND;

const DAWN: u32 = 0xf7_d9_c4;

pub struct Wood {
    trees: Scroller,
    ground: Scroller,
}

impl Wood {
    pub fn new() -> Result<Wood> {
        let trees = Image::from_png("trees.png", include_bytes!("../assets/trees.png"))?;
        let ground = Image::from_png("ground.png", include_bytes!("../assets/ground.png"))?;
        // A scroller's speed cannot change, so `slide` sets the offsets itself.
        Ok(Wood {
            trees: Scroller::new(trees, 100.0, 0.0),
            ground: Scroller::new(ground, GROUND, 0.0),
        })
    }

    pub fn slide(&mut self, pace: f32) {
        self.trees.offset = wrap(self.trees.offset + pace / 3.0, 480.0);
        self.ground.offset = wrap(self.ground.offset + pace, 480.0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, DAWN);
        self.trees.draw(canvas, self.trees.position());
        self.ground.draw(canvas, self.ground.position());
    }
}
