//! The player's fox.

use chapter05::draw_image;
use platform::{Canvas, Image, Rect, Result, Vec2};

use crate::GROUND;

/// Its box, in pixels.
const SIZE: Vec2 = Vec2::new(40.0, 24.0);
/// Its left edge, which never moves.
const LEFT: f32 = 60.0;
/// What each tick adds to its speed.
const GRAVITY: f32 = 0.75;
/// The speed that a jump gives. Negative is up.
const JUMP_SPEED: f32 = -11.0;

/// A fox that runs on the spot.
pub struct Fox {
    /// The y of the bottom of its box.
    feet: f32,
    /// In pixels a tick. Positive is down.
    speed: f32,
    running: [Image; 2],
    leaping: Image,
}

impl Fox {
    /// A fox that stands on the ground.
    pub fn new() -> Result<Fox> {
        Ok(Fox {
            feet: GROUND,
            speed: 0.0,
            running: [
                Image::from_png("fox_1.png", include_bytes!("../assets/fox_1.png"))?,
                Image::from_png("fox_2.png", include_bytes!("../assets/fox_2.png"))?,
            ],
            leaping: Image::from_png("fox_leap.png", include_bytes!("../assets/fox_leap.png"))?,
        })
    }

    /// Its box.
    pub fn rect(&self) -> Rect {
        Rect::at(Vec2::new(LEFT, self.feet - SIZE.y), SIZE)
    }

    /// Starts upwards if it is standing on the ground, and says whether it was.
    pub fn jump(&mut self) -> bool {
        let is_standing = self.feet == GROUND;
        if is_standing {
            self.speed = JUMP_SPEED;
        }
        is_standing
    }

    /// One tick under gravity: first the speed changes, then the position.
    pub fn fall(&mut self) {
        self.speed += GRAVITY;
        self.feet += self.speed;
    }

    /// Stops it on `line` if its feet have passed that, and says whether they had.
    pub fn stop_at(&mut self, line: f32) -> bool {
        if self.feet <= line {
            return false;
        }
        self.feet = line;
        self.speed = 0.0;
        true
    }

    /// Draws it in its box. Its legs keep time with the `distance` run.
    pub fn draw(&self, canvas: &mut Canvas, distance: f32) {
        let image = if self.feet < GROUND {
            &self.leaping
        } else {
            &self.running[(distance / 30.0) as usize % 2]
        };
        let (x, y) = self.rect().position().to_pixel();
        draw_image(canvas, image, x, y);
    }
}
