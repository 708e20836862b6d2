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
const BURIED_LOOKS: [usize; 8] = [BURIED, BURIED, BURIED, BURIED, BURIED, 24, 25, 26];
const SURFACE: usize = RIGHT + BELOW + LEFT;
const SURFACE_LOOKS: [usize; 4] = [SURFACE, 27, 28, 29];
/// What may grow on ground: nothing, grass, a flower or a mushroom.
const PLANTS: [Option<usize>; 8] = [
    None,
    None,
    None,
    None,
    Some(21),
    Some(21),
    Some(22),
    Some(23),
];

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
                BURIED => pick(&BURIED_LOOKS, tile),
                SURFACE => pick(&SURFACE_LOOKS, tile),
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
        let on_ground = map.at(column, row + 1) == legend.ground;
        if on_ground { pick(&PLANTS, tile) } else { None }
    }
}

/// One of `choices`. It looks like chance, but a place always gets the same one.
fn pick<T: Copy>(choices: &[T], tile: Tile) -> T {
    let place = (tile.column as u32).wrapping_add((tile.row as u32).wrapping_mul(7919));
    let stirred = place.wrapping_mul(0x9e37_79b9);
    let stirred = (stirred ^ (stirred >> 15)).wrapping_mul(0x85eb_ca6b);
    choices[(stirred >> 16) as usize % choices.len()]
}
