//! Finds where the pages have drifted from the code, or from the conventions in book/README.md.

mod anchors;
mod diagrams;
mod include;
mod links;
mod listings;
mod map;
mod page;
mod sources;
mod steps;

use anyhow::Result;

use crate::{Checkout, Fault};
use page::Page;

/// Every fault of the book's pages and of the anchors that they include.
pub fn page_faults(checkout: &Checkout) -> Result<Vec<Fault>> {
    let mut pages = Vec::new();
    for file in checkout.files_under(fledgling_learn::layout::PAGES)? {
        if file.ends_with(".md") {
            pages.push(Page::parse(&file, &checkout.text(&file)?));
        }
    }

    let mut faults = sources::faults(checkout, &pages)?;
    faults.extend(links::unused_files(checkout, &pages)?);
    faults.extend(diagrams::faults(checkout)?);
    faults.extend(steps::faults(checkout, &pages)?);
    faults.extend(map::faults(checkout)?);
    for page in &pages {
        faults.extend(listings::faults(checkout, page));
        faults.extend(links::faults(checkout, page, &pages));
    }
    faults.sort();
    Ok(faults)
}
