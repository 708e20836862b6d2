//! The helpers that check a project from outside.

mod chance;
mod endless;
mod soundless;
