//! The three parts together: boxes go in, and the pairs worth testing come out.

use platform::{Error, Rect, Result};

use crate::{Cells, Grid, cells_of, grid_pairs};

/// More cells than this would be slower to walk than any crowd is to test.
const MOST_CELLS: f32 = 4_000_000.0;

/// A grid over a world, and the boxes that were last put in it.
pub struct BroadPhase {
    cell_size: f32,
    area: Cells,
    blocks: Vec<Cells>,
    grid: Grid,
}

impl BroadPhase {
    /// Cuts `world` into cells of `cell_size` pixels a side.
    pub fn new(world: Rect, cell_size: f32) -> Result<BroadPhase> {
        let count = (world.width / cell_size + 1.0) * (world.height / cell_size + 1.0);
        if !(cell_size > 0.0 && count <= MOST_CELLS) {
            return Err(Error::new(format!(
                "cannot make a grid with a cell size of {cell_size}: \
                 it must be more than 0, and give at most {MOST_CELLS} cells"
            )));
        }
        let area = cells_of(world, cell_size);
        Ok(BroadPhase {
            cell_size,
            area,
            blocks: Vec::new(),
            grid: Grid::new(area),
        })
    }

    // ANCHOR: broad_phase
    /// The cells in which a box is listed. Whatever lies outside the world
    /// counts as being in the nearest cell at its edge.
    pub fn block_of(&self, rect: Rect) -> Cells {
        cells_of(rect, self.cell_size).kept_in(self.area)
    }

    /// Takes the boxes as they stand now, and numbers them from 0.
    pub fn fill(&mut self, boxes: impl Iterator<Item = Rect>) {
        self.blocks.clear();
        for rect in boxes {
            self.blocks.push(self.block_of(rect));
        }
        self.grid.fill(&self.blocks);
    }

    /// Calls `test` once for every two boxes that may touch.
    pub fn pairs(&self, test: &mut impl FnMut(usize, usize)) {
        grid_pairs(&self.grid, self.area, &self.blocks, test);
    }
    // ANCHOR_END: broad_phase

    /// The side of a cell, in pixels.
    pub fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// The grid, as it was last filled.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }
}
