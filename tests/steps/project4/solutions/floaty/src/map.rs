//! A level's tiles, read from text.

use platform::{Error, Rect, Result, Vec2};

/// The side of a tile, in pixels.
pub const TILE: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Air,
    Ground,
    /// Holds the seed up, and lets it through from below.
    Cloud,
    /// Lifts a seed that glides.
    Wind,
    Thorns,
    Flower,
}

pub struct Map {
    rows: Vec<Vec<Tile>>,
    columns: usize,
    /// The tile of the `@`.
    pub start: Rect,
}

impl Map {
    pub fn parse(text: &str) -> Result<Map> {
        let mut start = None;
        let mut rows = Vec::new();
        for (row, line) in text.lines().enumerate() {
            let mut tiles = Vec::new();
            for (column, letter) in line.chars().enumerate() {
                tiles.push(match letter {
                    '.' => Tile::Air,
                    '#' => Tile::Ground,
                    '=' => Tile::Cloud,
                    '~' => Tile::Wind,
                    '^' => Tile::Thorns,
                    'F' => Tile::Flower,
                    '@' => {
                        start = Some(square(column as i32, row as i32));
                        Tile::Air
                    }
                    _ => return Err(Error::new(format!("no tile is written {letter:?}"))),
                });
            }
            rows.push(tiles);
        }
        Ok(Map {
            columns: rows.iter().map(Vec::len).max().unwrap_or(0),
            rows,
            start: start.ok_or_else(|| Error::new("the map has no @"))?,
        })
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.columns as f32, self.rows.len() as f32) * TILE
    }

    /// Beyond the sides is ground. Above and below is air.
    pub fn at(&self, column: i32, row: i32) -> Tile {
        if column < 0 || column >= self.columns as i32 {
            return Tile::Ground;
        }
        let tiles = usize::try_from(row).ok().and_then(|row| self.rows.get(row));
        let tile = tiles.and_then(|tiles| tiles.get(column as usize));
        tile.copied().unwrap_or(Tile::Air)
    }

    /// The square of each tile of one kind that `area` overlaps.
    pub fn find(&self, kind: Tile, area: Rect) -> impl Iterator<Item = Rect> {
        let span = |from: f32, to: f32| (from / TILE).floor() as i32..(to / TILE).ceil() as i32;
        span(area.y, area.bottom())
            .flat_map(move |row| span(area.x, area.right()).map(move |column| (column, row)))
            .filter(move |&(column, row)| self.at(column, row) == kind)
            .map(|(column, row)| square(column, row))
    }

    pub fn touches(&self, kind: Tile, area: Rect) -> bool {
        self.find(kind, area).next().is_some()
    }
}

fn square(column: i32, row: i32) -> Rect {
    Rect::new(column as f32 * TILE, row as f32 * TILE, TILE, TILE)
}
