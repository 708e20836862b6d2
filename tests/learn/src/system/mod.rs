//! The machine: files, processes and cargo. Nothing here knows of the course.

pub(crate) mod cargo;
pub(crate) mod files;
pub(crate) mod lints;
pub(crate) mod process;
