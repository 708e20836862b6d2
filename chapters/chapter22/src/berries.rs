//! Berries are letters in the map, so those far away cost nothing.

use chapter12::overlaps;
use chapter20::grown;
use platform::{Canvas, Rect};

use crate::{AIR, Map, Sheet, Tile, reach, to_screen};

/// A berry is this many pixels smaller than its tile, on each side.
const MARGIN: f32 = 3.0;
const TICKS_PER_FRAME: u32 = 9;

/// Gathers and draws the tiles of one letter.
#[derive(Debug)]
pub struct Berries {
    letter: char,
    sheet: Sheet,
}

impl Berries {
    /// The tiles with this `letter`, which show each frame of `sheet` in turn.
    pub fn new(letter: char, sheet: Sheet) -> Berries {
        Berries { letter, sheet }
    }

    /// The box of the berry in `tile`.
    pub fn hitbox(tile: Tile) -> Rect {
        grown(tile.rect(), -MARGIN)
    }

    /// Turns each berry that `hero` overlaps into air, and tells `gathered` of it.
    pub fn gather(&self, map: &mut Map, hero: Rect, mut gathered: impl FnMut(Tile)) {
        let cells = reach(hero);
        for row in cells.rows() {
            for column in cells.columns() {
                let tile = map.tile(column, row);
                if tile.letter == self.letter && overlaps(hero, Berries::hitbox(tile)) {
                    map.set(column, row, AIR);
                    gathered(tile);
                }
            }
        }
    }

    /// The berries whose tiles `view` overlaps.
    pub fn in_view(&self, map: &Map, view: Rect) -> impl Iterator<Item = Tile> {
        map.tiles_in(view).filter(|tile| tile.letter == self.letter)
    }

    /// Draws those in `view`, as they are when the level is `age` ticks old.
    pub fn draw(&self, canvas: &mut Canvas, map: &Map, view: Rect, age: u32) {
        for tile in self.in_view(map, view) {
            // Neighbours glint at different times.
            let frame = (age / TICKS_PER_FRAME) as usize + tile.column as usize;
            let (x, y) = to_screen(tile.rect().position(), view.position());
            self.sheet.draw(canvas, frame, x, y, false);
        }
    }

    /// Draws one in the picture at (`x`, `y`), to stand beside a count.
    pub fn draw_icon(&self, canvas: &mut Canvas, x: i32, y: i32) {
        self.sheet.draw(canvas, 0, x, y, false);
    }
}
