//! Each anchor in the project's source is whole, and is included by a page.

use anyhow::Result;

use super::anchors::{Anchor, scan};
use super::page::Page;
use crate::{Checkout, Fault};

pub fn faults(checkout: &Checkout, pages: &[Page]) -> Result<Vec<Fault>> {
    let mut sources = vec!["Cargo.toml".to_string()];
    for folder in ["chapters", "tests", "book/tools", "book/player/src"] {
        sources.extend(checkout.files_under(folder)?);
    }
    sources.retain(|file| file.ends_with(".rs") || file.ends_with(".toml"));
    // The workshop strips anchors, so its own tests are full of samples.
    sources.retain(|file| !file.starts_with("tests/learn/"));

    let mut faults = Vec::new();
    for file in &sources {
        let (anchors, broken) = scan(file, &checkout.text(file)?);
        faults.extend(broken);
        for Anchor { name, lines } in anchors {
            let mut includes = pages.iter().flat_map(|page| &page.includes);
            if !includes.any(|it| it.file == *file && it.part.as_ref() == Some(&name)) {
                let message = format!("no page includes anchor `{name}`");
                faults.push(Fault::at(file, lines.start, message));
            }
        }
    }
    Ok(faults)
}
