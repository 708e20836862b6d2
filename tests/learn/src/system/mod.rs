//! The machine: files, processes and cargo. Nothing here knows of the course.

pub(crate) mod cargo;
pub(crate) mod files;
pub(crate) mod fingerprint;
pub(crate) mod lints;
pub(crate) mod memo;
pub(crate) mod paths;
pub(crate) mod process;
