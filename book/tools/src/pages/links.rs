//! Links and pictures lead somewhere, and every file of the book is led to.

use anyhow::{Result, ensure};
use fledgling_editions::resolve;

use super::page::{Link, Page};
use crate::{Checkout, Fault};

const SUMMARY: &str = "book/src/SUMMARY.md";

pub fn faults(checkout: &Checkout, page: &Page, pages: &[Page]) -> Vec<Fault> {
    let fault = |link: &Link| {
        let error = check(checkout, page, link, pages).err()?;
        Some(Fault::at(&page.path, link.line, error))
    };
    page.links.iter().filter_map(fault).collect()
}

fn check(checkout: &Checkout, page: &Page, link: &Link, pages: &[Page]) -> Result<()> {
    let target = &link.target;
    let outside = target.starts_with("https://") || target.starts_with("http://");
    if let Some(alt) = &link.alt {
        ensure!(!alt.trim().is_empty(), "{target} has no alt text");
        ensure!(!outside, "{target} would call an outside service");
    }
    if outside {
        return Ok(());
    }

    let (file, fragment) = destination(page, link);
    ensure!(checkout.has(&file), "{target} does not exist");
    ensure!(
        file.starts_with("book/src/"),
        "{target} is not part of the built book"
    );
    if let Some(fragment) = fragment {
        let named = |page: &Page| page.path == file && page.ids.iter().any(|id| id == fragment);
        ensure!(pages.iter().any(named), "{file} has no section #{fragment}");
    }
    Ok(())
}

/// The file that a link leads to, and its `#fragment`.
fn destination<'a>(page: &Page, link: &'a Link) -> (String, Option<&'a str>) {
    match link.target.split_once('#') {
        Some(("", fragment)) => (page.path.clone(), Some(fragment)),
        Some((file, fragment)) => (resolve(&page.path, file), Some(fragment)),
        None => (resolve(&page.path, &link.target), None),
    }
}

/// Pages that the summary leaves out, and figures and diagrams that no page shows.
pub fn unused_files(checkout: &Checkout, pages: &[Page]) -> Result<Vec<Fault>> {
    let mut used = Vec::new();
    for page in pages {
        let linked = page.links.iter().map(|link| destination(page, link).0);
        used.extend(linked.filter(|file| page.path == SUMMARY || !file.ends_with(".md")));
        used.extend(page.includes.iter().map(|include| include.file.clone()));
    }

    let mut faults = Vec::new();
    for file in checkout.files_under(fledgling_learn::layout::PAGES)? {
        if file == SUMMARY || used.contains(&file) {
            continue;
        } else if file.ends_with(".md") {
            faults.push(Fault::in_file(&file, "SUMMARY.md does not list this page"));
        } else if file.starts_with("book/src/figures/") || file.starts_with("book/src/diagrams/") {
            faults.push(Fault::in_file(&file, "no page shows this"));
        }
    }
    Ok(faults)
}
