//! Questions about a map, answered from its letters alone.

use platform::{Error, Rect, Result, Vec2};

use crate::{Map, TILE, Tile, reach};

impl Map {
    /// Its width and height, in pixels.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.columns() as f32, self.rows() as f32) * TILE
    }

    /// Is this place inside the map?
    pub fn has(&self, column: i32, row: i32) -> bool {
        (0..self.columns()).contains(&column) && (0..self.rows()).contains(&row)
    }

    /// The tile at one place. Outside the map, it is air.
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        let letter = self.at(column, row);
        Tile {
            column,
            row,
            letter,
        }
    }

    // ANCHOR: tiles_in
    /// The tiles that `rect` overlaps, row after row. Those outside the map are air.
    pub fn tiles_in(&self, rect: Rect) -> impl Iterator<Item = Tile> {
        let cells = reach(rect);
        let row_of = move |row| cells.columns().map(move |column| self.tile(column, row));
        cells.rows().flat_map(row_of)
    }
    // ANCHOR_END: tiles_in

    /// Every tile with this letter, row after row. It looks at the whole map, so
    /// call it when a level begins, and not on every tick.
    pub fn find(&self, letter: char) -> impl Iterator<Item = Tile> {
        let row_of = move |row| (0..self.columns()).map(move |column| self.tile(column, row));
        let tiles = (0..self.rows()).flat_map(row_of);
        tiles.filter(move |tile| tile.letter == letter)
    }

    /// The tile with a letter that must stand exactly once, such as the hero's start.
    pub fn only(&self, letter: char) -> Result<Tile> {
        let mut found = self.find(letter);
        match (found.next(), found.next()) {
            (Some(tile), None) => Ok(tile),
            (_, Some(second)) => Err(Error::new(format!(
                "the map needs one '{letter}', and has a second at row {}, column {}",
                second.row + 1,
                second.column + 1
            ))),
            _ => Err(Error::new(format!(
                "the map needs one '{letter}', and has none"
            ))),
        }
    }
}
