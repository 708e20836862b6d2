//! A game as one web page, for `export --web` and `run --web`.

mod page;
mod toolchain;

pub(crate) use page::{assemble, ensure_replaceable};
pub use toolchain::WasmToolchain;
