//! Running a chapter's checks on some copy of it, and the values that tell how that went.
//!
//! A test writes down [`entry`]s. The [`runner`] makes those an [`Outcome`], and the workshop
//! makes that a [`Verdict`]. Only `command` turns one into words or JSON.

#[path = "../../../checks/src/entry.rs"]
mod entry;
mod outcome;
mod runner;
mod translation;
mod trial;
mod verdict;

pub use entry::Label;
pub(crate) use entry::{Entry, MEASURED, RUNS};
pub use outcome::{Crash, Failure, Kind, Outcome, Review};
pub use runner::{ALL_STEPS, TIME_LIMIT};
pub(crate) use runner::{Runner, build_command};
pub(crate) use translation::COMMAS;
pub use trial::Trial;
pub(crate) use verdict::*;
