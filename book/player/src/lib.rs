//! The chapters and the labs, for a web page.
//!
//! A [`Player`] plays one chapter. Each function of `labs` asks a chapter's own code about the
//! shapes in a diagram. [`exports`] is what the JavaScript in `web/` calls.

mod chapters;
pub mod exports;
mod labs;
mod player;

pub use chapters::app;
pub use player::{Player, trace};
