//! Dust and sparkles. They touch nothing, and nothing touches them.

use platform::{Canvas, Rect, Vec2};

use crate::Sprites;

/// The first of each mark's frames.
const PUFF: usize = 0;
const SPARKLE: usize = 6;
const FRAMES: usize = 4;
const TICKS_EACH: usize = 4;
/// With more than this, the oldest gives way.
const MOST: usize = 24;

#[derive(Debug)]
struct Mark {
    first: usize,
    /// The middle of its bottom edge.
    foot: Vec2,
    velocity: Vec2,
    age: usize,
}

#[derive(Debug)]
pub struct Marks {
    alive: Vec<Mark>,
}

impl Marks {
    pub fn empty() -> Marks {
        Marks {
            alive: Vec::with_capacity(MOST),
        }
    }

    pub fn clear(&mut self) {
        self.alive.clear();
    }

    /// Dust at the feet of `rect`, which drifts sideways at `speed`.
    pub fn puff(&mut self, rect: Rect, speed: f32) {
        let foot = Vec2::new(rect.centre().x + speed * 6.0, rect.bottom());
        self.add(PUFF, foot, Vec2::new(speed, 0.0));
    }

    /// A sparkle that leaves `centre` at `velocity`.
    pub fn sparkle(&mut self, centre: Vec2, velocity: Vec2) {
        self.add(SPARKLE, centre + Vec2::new(0.0, 8.0), velocity);
    }

    /// Sparkles that fly apart from `centre`.
    pub fn burst(&mut self, centre: Vec2) {
        for (x, y) in [
            (-1.5, 0.0),
            (-1.0, -1.0),
            (0.0, -1.5),
            (1.0, -1.0),
            (1.5, 0.0),
        ] {
            self.sparkle(centre, Vec2::new(x, y));
        }
    }

    fn add(&mut self, first: usize, foot: Vec2, velocity: Vec2) {
        if self.alive.len() == MOST {
            self.alive.remove(0);
        }
        self.alive.push(Mark {
            first,
            foot,
            velocity,
            age: 0,
        });
    }

    pub fn advance(&mut self) {
        for mark in &mut self.alive {
            mark.foot += mark.velocity;
            mark.age += 1;
        }
        self.alive.retain(|mark| mark.age < FRAMES * TICKS_EACH);
    }

    pub fn draw(&self, canvas: &mut Canvas, sprites: &Sprites, top_left: Vec2) {
        for mark in &self.alive {
            let frame = mark.first + mark.age / TICKS_EACH;
            let place = Rect::at(mark.foot, Vec2::ZERO);
            sprites.draw(canvas, frame, place, mark.velocity.x, top_left);
        }
    }
}
