//! One square of a map.

use platform::Rect;

// ANCHOR: tile
/// The side of a tile, in pixels.
pub const TILE: f32 = 16.0;

/// A place in a map, and what is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// Counted from 0, at the left.
    pub column: i32,
    /// Counted from 0, at the top.
    pub row: i32,
    /// The character that stands for it in the map's text.
    pub letter: char,
}

impl Tile {
    /// Its square, in the world's pixels.
    pub fn rect(self) -> Rect {
        Rect::new(
            self.column as f32 * TILE,
            self.row as f32 * TILE,
            TILE,
            TILE,
        )
    }
}
// ANCHOR_END: tile
