//! The `cargo learn` command, and the parts of it that tests and the book's tools use.
//!
//! A [`Course`] is a checkout. Each [`Chapter`] can make its files at any stage, and a
//! [`Trial`] builds and checks such files away from any workshop.

mod check;
mod code;
mod command;
mod course;
mod export;
mod system;
mod workshop;

pub use check::outcome::{Failure, Kind, Outcome, Review};
pub use check::runner::{ALL_STEPS, TIME_LIMIT};
pub use check::trial::Trial;
pub use code::source::{AnchorMark, Place, Test, functions, locate, tests_in};
pub use command::main;
pub use course::id::Id;
pub use course::{Chapter, Course, GAME, Part, Step};
pub use export::WasmToolchain;
pub use system::cargo::{Build, Diagnostic, build, cargo};
pub use system::files::{Files, hash, list as files_in};
