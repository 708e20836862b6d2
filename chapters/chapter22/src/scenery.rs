//! Drawing a map: which frame of the sheet each tile gets.

use platform::{Canvas, Error, Image, Rect, Result};

use crate::{ABOVE, BELOW, Backdrop, LEFT, Map, RIGHT, Sheet, TILE, Tile, joins, to_screen};

/// The sheet's frame of thorns.
pub const THORNS_FRAME: usize = 20;
/// Its frame of a signpost.
pub const SIGNPOST_FRAME: usize = 30;
/// Its frame of a nest.
pub const NEST_FRAME: usize = 31;
const FRAMES: usize = 32;

/// Frames 0 to 15 are ground, by what it joins. The two commonest have other looks.
const BURIED: usize = ABOVE + RIGHT + BELOW + LEFT;
const BURIED_LOOKS: [usize; 3] = [24, 25, 26];
const SURFACE: usize = RIGHT + BELOW + LEFT;
const SURFACE_LOOKS: [usize; 3] = [27, 28, 29];
/// What may grow on ground: grass, a flower or a mushroom.
const PLANTS: [usize; 4] = [21, 21, 22, 23];

/// Which of a game's letters the scenery draws. It takes any other for air.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// The letter of ground.
    pub ground: char,
    /// The letter of a branch.
    pub branch: char,
    /// Letters that always have the same frame, such as `('^', THORNS_FRAME)`.
    pub props: &'static [(char, usize)],
}

/// One look for a map: a backdrop, and a sheet of tiles.
#[derive(Debug)]
pub struct Scenery {
    backdrop: Backdrop,
    tiles: Sheet,
    legend: Legend,
}

impl Scenery {
    /// `tiles` is laid out like this chapter's `tiles.png`, and may have more frames.
    pub fn new(tiles: &Image, backdrop: Backdrop, legend: Legend) -> Result<Scenery> {
        let sheet = Sheet::cut(tiles, TILE as i32, TILE as i32)?;
        let found = (tiles.size().x / TILE * tiles.size().y / TILE) as usize;
        let props = legend.props.iter().map(|&(_, frame)| frame + 1);
        let needed = props.fold(FRAMES, usize::max);
        if found < needed {
            return Err(Error::new(format!(
                "the sheet of tiles has {found} frames, and the scenery needs {needed}"
            )));
        }
        Ok(Scenery {
            backdrop,
            tiles: sheet,
            legend,
        })
    }

    // ANCHOR: draw
    /// Paints the whole canvas with the part of `map` that is in `view`.
    pub fn draw(&self, canvas: &mut Canvas, map: &Map, view: Rect) {
        self.backdrop.draw(canvas, view.x);
        for tile in map.tiles_in(view) {
            if let Some(frame) = self.frame_of(map, tile) {
                let (x, y) = to_screen(tile.rect().position(), view.position());
                self.tiles.draw(canvas, frame, x, y, false);
            }
        }
    }
    // ANCHOR_END: draw

    fn frame_of(&self, map: &Map, tile: Tile) -> Option<usize> {
        let (column, row, legend) = (tile.column, tile.row, &self.legend);
        if tile.letter == legend.ground {
            return Some(match joins(map, column, row) {
                BURIED => sometimes(4, &BURIED_LOOKS, tile).unwrap_or(BURIED),
                SURFACE => sometimes(2, &SURFACE_LOOKS, tile).unwrap_or(SURFACE),
                sides => sides,
            });
        }
        if tile.letter == legend.branch {
            return Some(match joins(map, column, row) & (LEFT + RIGHT) {
                0 => 16,
                RIGHT => 17,
                LEFT => 19,
                _ => 18,
            });
        }
        if let Some(&(_, frame)) = legend.props.iter().find(|prop| prop.0 == tile.letter) {
            return Some(frame);
        }
        if map.at(column, row + 1) == legend.ground {
            return sometimes(3, &PLANTS, tile);
        }
        None
    }
}

/// One of `frames`, for one place in every `one_in`. It looks like chance, but a
/// place always gets the same answer, so nothing need be stored.
fn sometimes(one_in: usize, frames: &[usize], tile: Tile) -> Option<usize> {
    let place = (tile.column as u32).wrapping_add((tile.row as u32).wrapping_mul(7919));
    let stirred = place.wrapping_mul(0x9e37_79b9);
    let stirred = (stirred ^ (stirred >> 15)).wrapping_mul(0x85eb_ca6b);
    let choice = (stirred >> 16) as usize % (one_in * frames.len());
    frames.get(choice).copied()
}
