//! A map, as something to run into.

use chapter20::grown;
use chapter22::{Map, Tile};
use platform::{Rect, Vec2};

// ANCHOR: block
/// A tile that can stop a body.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// Its square.
    pub rect: Rect,
    /// Whether only its top is solid, and only from above.
    pub one_way: bool,
}
// ANCHOR_END: block

/// A map, and which of its letters are in the way. Beyond its left and right
/// edges is wall. Above and below it is air.
#[derive(Debug)]
pub struct Terrain {
    /// Change it, and the terrain changes too.
    pub map: Map,
    solid: &'static str,
    one_way: &'static str,
}

impl Terrain {
    /// `solid` and `one_way` each list any number of letters.
    pub fn new(map: Map, solid: &'static str, one_way: &'static str) -> Terrain {
        Terrain {
            map,
            solid,
            one_way,
        }
    }

    /// Every block that `rect` could touch as it moves by `by`, and some that
    /// are only near. Rely on no order.
    pub fn tiles_along(&self, rect: Rect, by: Vec2) -> impl Iterator<Item = Block> {
        let corner = rect.position() + Vec2::new(by.x.min(0.0), by.y.min(0.0));
        let path = Rect::at(corner, rect.size() + Vec2::new(by.x.abs(), by.y.abs()));
        let tiles = self.map.tiles_in(grown(path, 1.0));
        tiles.filter_map(|tile| self.block(tile))
    }

    fn block(&self, tile: Tile) -> Option<Block> {
        let is_beyond = tile.column < 0 || tile.column >= self.map.columns();
        let is_solid = is_beyond || self.solid.contains(tile.letter);
        (is_solid || self.one_way.contains(tile.letter)).then(|| Block {
            rect: tile.rect(),
            one_way: !is_solid,
        })
    }
}
