//! The checks of project 4. They know the game only by `project4::app()`, and have no model of it:
//! they measure it in test rooms, and then ask for what any good platformer does.

#[path = "project4/dangers.rs"]
mod dangers;
#[path = "project4/levels.rs"]
mod levels;
#[path = "project4/measure.rs"]
mod measure;
#[path = "project4/milestones.rs"]
mod milestones;
#[path = "project4/pictures.rs"]
mod pictures;
#[path = "project4/random_play.rs"]
mod random_play;
#[path = "project4/room.rs"]
mod room;
#[path = "project4/visit.rs"]
mod visit;

use project4::app;

/// In ticks.
const SECOND: u64 = 60;
