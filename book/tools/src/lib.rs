//! Keeps Fledgling's book true to its code: draws the figures from the real chapters, and finds
//! the faults that mdBook lets pass. book/README.md has the conventions.

mod fault;
mod figures;
mod files;
mod manifests;
mod pages;
mod translations;

pub use fault::Fault;
pub use figures::{Selection, draw_figures, figure_faults, rebuilt_figure_faults};
pub use files::Checkout;
pub use manifests::{manifest_faults, write_manifests};
pub use pages::page_faults;
pub use translations::{edition_faults, translation_gaps};
