//! A strip of scenery that never ends.

use chapter01::GROUND_TOP;
use chapter05::draw_image;
use chapter06::GameObject;
use platform::{Canvas, Image, Result, Vec2};

use crate::wrap;

// ANCHOR: speeds
/// In pixels a tick. Far things seem slower.
const SKY_SPEED: f32 = 2.0;
/// How fast the ground, and all that stands on it, moves left: pixels a tick.
pub const GROUND_SPEED: f32 = 4.0;
// ANCHOR_END: speeds

// ANCHOR: scroller
/// An image, repeated across the canvas, that slides to the left.
#[derive(Debug)]
pub struct Scroller {
    /// How far the first copy has slid past the left edge, in pixels.
    pub offset: f32,
    image: Image,
    top: f32,
    speed: f32,
}
// ANCHOR_END: scroller

impl Scroller {
    /// A strip with its top at `top`, that moves `speed` pixels a tick.
    pub fn new(image: Image, top: f32, speed: f32) -> Scroller {
        Scroller {
            offset: 0.0,
            image,
            top,
            speed,
        }
    }

    // ANCHOR: layers
    /// The sky and the distant scenery.
    pub fn sky() -> Result<Scroller> {
        let image = Image::from_png("sky.png", include_bytes!("../assets/sky.png"))?;
        Ok(Scroller::new(image, 0.0, SKY_SPEED))
    }

    /// The ground.
    pub fn ground() -> Result<Scroller> {
        let image = Image::from_png("ground.png", include_bytes!("../assets/ground.png"))?;
        Ok(Scroller::new(image, GROUND_TOP as f32, GROUND_SPEED))
    }
    // ANCHOR_END: layers

    /// The width of one copy of the image, in pixels.
    pub(crate) fn width(&self) -> f32 {
        self.image.width() as f32
    }
}

impl GameObject for Scroller {
    fn position(&self) -> Vec2 {
        Vec2::new(0.0, self.top)
    }

    // ANCHOR: update
    fn update(&mut self) {
        self.offset = wrap(self.offset + self.speed, self.width());
    }
    // ANCHOR_END: update

    // ANCHOR: draw
    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let (mut x, y) = (at - Vec2::new(self.offset, 0.0)).to_pixel();
        while x < canvas.width {
            draw_image(canvas, &self.image, x, y);
            x += self.image.width();
        }
    }
    // ANCHOR_END: draw
}
