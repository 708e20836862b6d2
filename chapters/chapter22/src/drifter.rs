//! The chick, which hangs from a dandelion seed and drifts where it is told.

use chapter03::move_towards;
use chapter20::{grown, move_and_slide};
use platform::{Canvas, Image, Key, Rect, Result, Tick, Vec2};

use crate::{Map, Sheet, Tile, to_screen};

const SIZE: Vec2 = Vec2::new(12.0, 14.0);
/// A frame holds the seed too. The chick is at its bottom, in the middle.
const FRAME: Vec2 = Vec2::new(24.0, 32.0);
const TO_FRAME: Vec2 = Vec2::new((SIZE.x - FRAME.x) / 2.0, SIZE.y - FRAME.y);
const TICKS_PER_FRAME: u32 = 10;
/// In pixels a tick, and how much the velocity can change in one.
const TOP_SPEED: f32 = 2.25;
const NUDGE: f32 = 0.125;

/// The chick on its seed.
#[derive(Debug)]
pub struct Drifter {
    /// Its hitbox, in the world.
    pub rect: Rect,
    /// In pixels a tick.
    pub velocity: Vec2,
    faces_left: bool,
    sheet: Sheet,
    /// The solid tiles in reach. It is kept only so that a tick need not allocate.
    solids: Vec<Rect>,
}

impl Drifter {
    /// A chick at rest, in the middle of `start`.
    pub fn new(start: Tile) -> Result<Drifter> {
        let image = Image::from_png("drift.png", include_bytes!("../assets/drift.png"))?;
        Ok(Drifter {
            rect: Rect::at(start.rect().centre() - SIZE / 2.0, SIZE),
            velocity: Vec2::ZERO,
            faces_left: false,
            sheet: Sheet::cut(&image, FRAME.x as i32, FRAME.y as i32)?,
            solids: Vec::with_capacity(9),
        })
    }

    /// Brings the velocity a little nearer to what the arrows ask for.
    pub fn steer(&mut self, tick: &Tick) {
        let axis = |less, more| f32::from(tick.is_held(more)) - f32::from(tick.is_held(less));
        let way = Vec2::new(axis(Key::Left, Key::Right), axis(Key::Up, Key::Down));
        let wanted = way / way.length().max(1.0) * TOP_SPEED;
        self.velocity = move_towards(self.velocity, wanted, NUDGE);
        if way.x != 0.0 {
            self.faces_left = way.x < 0.0;
        }
    }

    /// The box that this tick's move cannot leave.
    pub fn range(&self) -> Rect {
        grown(self.rect, TOP_SPEED + 1.0)
    }

    /// Moves for one tick. It slides along `ground`, and along the map's edges.
    pub fn drift(&mut self, map: &Map, ground: char) {
        let is_solid = |tile: &Tile| tile.letter == ground || !map.has(tile.column, tile.row);
        let in_reach = map.tiles_in(self.range());
        self.solids.clear();
        self.solids
            .extend(in_reach.filter(is_solid).map(Tile::rect));
        self.rect = move_and_slide(self.rect, self.velocity, &self.solids);
    }

    /// Draws it as it is when the level is `age` ticks old.
    pub fn draw(&self, canvas: &mut Canvas, top_left: Vec2, age: u32) {
        let (x, y) = to_screen(self.rect.position() + TO_FRAME, top_left);
        let frame = (age / TICKS_PER_FRAME) as usize;
        self.sheet.draw(canvas, frame, x, y, self.faces_left);
    }
}
