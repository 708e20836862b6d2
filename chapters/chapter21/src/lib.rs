//! Chapter 21: the grid.
//!
//! Thousands of balls make millions of pairs ([`all_pairs`]). This chapter finds
//! the cells that each box covers ([`cells_of`]), lists the boxes by cell
//! ([`Grid`]), and tests only those that share one ([`grid_pairs`]).
//! [`cell_size_for`] chooses the cells, and [`BroadPhase`] joins the parts.

mod ball;
mod broad_phase;
mod cell_size;
mod cells;
mod crowd;
mod grid;
mod paint;
mod pairs;
mod panel;
mod scene;
mod slow_motion;

pub use broad_phase::BroadPhase;
pub use cell_size::cell_size_for;
pub use cells::{Cells, cells_of};
pub use grid::Grid;
pub use pairs::{all_pairs, grid_pairs};
pub use scene::Scene;

use platform::{App, Key, Start};
use slow_motion::SlowMotion;

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 21: The grid", Scene::new)
        .size(640, 360)
        .keys(Key::ALL)
        .action(Key::Up, "more balls")
        .action(Key::Down, "fewer balls")
        .action(Key::Left, "smaller cells")
        .action(Key::Right, "larger cells")
        .action(Key::Space, "all pairs")
        .timestep(SlowMotion::default)
        .start(Start::OnPress)
        .prompt("Click to start")
        .touch_prompt("Tap to start")
}
