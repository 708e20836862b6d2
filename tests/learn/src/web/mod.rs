//! Games for the web.

mod toolchain;

pub use toolchain::WasmToolchain;
