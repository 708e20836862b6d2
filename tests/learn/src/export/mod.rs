//! A game in a form that can be sent. It is tried before anything is written.

mod destination;
mod helper;
mod notices;
mod page;
mod project;
mod proof;
mod receipt;
mod rehearsal;
mod scripts;
mod sources;
mod toolchain;

pub(crate) use destination::{check_folder, check_page};
pub(crate) use helper::helper;
pub(crate) use notices::notices;
pub(crate) use page::{assemble, ensure_replaceable, watched_page};
pub(crate) use project::{Project, gather};
pub(crate) use proof::{play_headless, prove};
pub(crate) use receipt::{ensure_writable, write};
pub(crate) use rehearsal::{rehearse, what_a_page_lacks};
pub use scripts::without_comments;
pub(crate) use sources::Sources;
pub use toolchain::WasmToolchain;
