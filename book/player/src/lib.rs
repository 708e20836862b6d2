//! The chapters and the labs, for a web page.
//!
//! The platform's web host plays a chapter's [`app`]. Each function of [`labs`] asks a chapter's own
//! code about the shapes in a diagram. [`exports`] is what the JavaScript in `web/` calls.

mod chapters;
pub mod exports;
pub mod labs;

pub use chapters::{Games, Module, app, project};
