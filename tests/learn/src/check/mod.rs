//! Running a chapter's checks on some copy of it.

pub(crate) mod outcome;
pub(crate) mod runner;
pub(crate) mod trial;
