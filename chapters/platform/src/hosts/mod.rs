//! The third layer: a host gives a session a screen, a clock, a player and somewhere to save.

#[cfg(not(target_family = "wasm"))]
pub(crate) mod desktop;
mod limiter;
pub mod web;
