//! The book in other languages. An edition holds only words: its pages are the English ones, with
//! each section that has a translation swapped for it. "Translating" in book/README.md says more.

mod compare;
mod compose;
mod edition;
mod labels;
mod markdown;
mod mdbook;
mod outline;
mod record;
mod report;
mod sections;
mod theme;
mod words;

pub use edition::Edition;
pub use markdown::{HTML_TAG, INCLUDE, attribute, heading_id, parse, resolve};
pub use mdbook::{build_into_served_book, preprocess};
pub use report::{Finding, Report};
