//! Reading and changing a crate's text: its Rust, and its manifest.

pub(crate) mod manifest;
pub(crate) mod source;
pub(crate) mod text;
