//! The book in other languages. An edition holds only words: its pages are the English ones, with
//! each section that has a translation swapped for it. "Translating" in book/README.md says more.

mod compare;
mod compose;
mod edition;
mod labels;
mod markdown;
mod outline;
mod record;
mod report;
mod sections;

pub use compose::{NOTICES, resolve};
pub use edition::Edition;
pub use markdown::{attribute, heading_id, parse};
pub use report::{Finding, Report};
