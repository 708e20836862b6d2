//! One thing in the fox's way.

use chapter05::draw_image;
use platform::{Canvas, Image, Rect, Result};

use crate::WIDTH;

/// What an obstacle is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Stump,
    Crow,
    River,
}

/// An obstacle of any kind.
pub struct Obstacle {
    pub kind: Kind,
    /// Its left edge.
    pub x: f32,
}

impl Obstacle {
    /// An obstacle that stands just past the right edge of the world.
    pub fn new(kind: Kind) -> Obstacle {
        Obstacle {
            kind,
            x: WIDTH as f32,
        }
    }

    /// Its box.
    pub fn rect(&self) -> Rect {
        match self.kind {
            Kind::Stump => Rect::new(self.x, 198.0, 20.0, 24.0),
            Kind::Crow => Rect::new(self.x, 174.0, 30.0, 16.0),
            Kind::River => Rect::new(self.x, 222.0, 80.0, 48.0),
        }
    }

    /// Its label in the report.
    pub fn label(&self) -> &'static str {
        match self.kind {
            Kind::Stump => "stump",
            Kind::Crow => "crow",
            Kind::River => "river",
        }
    }
}

/// The pictures that all obstacles share.
pub struct ObstacleArt {
    stump: Image,
    crow: [Image; 2],
    river: Image,
}

impl ObstacleArt {
    /// Decodes the pictures.
    pub fn load() -> Result<ObstacleArt> {
        Ok(ObstacleArt {
            stump: Image::from_png("stump.png", include_bytes!("../assets/stump.png"))?,
            crow: [
                Image::from_png("crow_1.png", include_bytes!("../assets/crow_1.png"))?,
                Image::from_png("crow_2.png", include_bytes!("../assets/crow_2.png"))?,
            ],
            river: Image::from_png("river.png", include_bytes!("../assets/river.png"))?,
        })
    }

    /// Draws `obstacle` in its box.
    pub fn draw(&self, canvas: &mut Canvas, obstacle: &Obstacle) {
        let (x, y) = obstacle.rect().position().to_pixel();
        let image = match obstacle.kind {
            Kind::Stump => &self.stump,
            Kind::Crow => &self.crow[(x / 40).rem_euclid(2) as usize],
            Kind::River => &self.river,
        };
        draw_image(canvas, image, x, y);
    }
}
