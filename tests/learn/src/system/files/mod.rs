//! Files and folders, with errors that name them.

#[path = "../../../../../chapters/platform/src/hosts/desktop/disk/atomic.rs"]
mod atomic;
mod list;
mod read;
mod write;

use std::collections::BTreeMap;

pub(crate) use atomic::rename;
pub use list::list;
pub(crate) use {list::*, read::*, write::*};

/// The files of a folder, by their path within it, written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;
