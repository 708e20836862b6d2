//! The `cargo learn` command, and the parts of it that tests and the book's tools use.
//!
//! A [`Course`] is a checkout. Each [`Chapter`] can make its files at any stage, and a
//! [`Trial`] builds and checks such files away from any workshop.

mod cargo;
mod command;
mod course;
mod edits;
mod export;
mod files;
mod id;
mod lints;
mod manifest;
mod outcome;
mod process;
mod runner;
mod source;
mod starter;
mod trial;
mod web;
mod workshop;

pub use cargo::{Build, Diagnostic, build, cargo};
pub use command::main;
pub use course::{Chapter, Course, Function, GAME, Step};
pub use files::{Files, hash, list as files_in};
pub use id::Id;
pub use outcome::{Failure, Kind, Outcome, Review};
pub use runner::{ALL_STEPS, TIME_LIMIT};
pub use source::{AnchorMark, Place, Test, functions, locate, tests_in};
pub use trial::Trial;
pub use web::WasmToolchain;
