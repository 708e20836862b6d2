//! Running a chapter's checks on some copy of it.

#[path = "../../../checks/src/entry.rs"]
pub(crate) mod entry;
pub(crate) mod outcome;
pub(crate) mod runner;
pub(crate) mod trial;
