//! A diagram can be inlined, and read in every theme and by a screen reader.

use anyhow::{Result, ensure};
use fledgling_editions::attribute;

use crate::{Checkout, Fault};

pub fn faults(checkout: &Checkout) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    for file in checkout.files_under("book/src/diagrams")? {
        if let Err(error) = check(checkout.text(&file)?.trim()) {
            faults.push(Fault::in_file(&file, error));
        }
    }
    Ok(faults)
}

fn check(svg: &str) -> Result<()> {
    let has = |name| attribute(svg, name).is_some_and(|value| !value.trim().is_empty());
    ensure!(
        svg.starts_with("<svg") && has("viewBox"),
        "a diagram begins with <svg viewBox=...>"
    );
    ensure!(
        attribute(svg, "role") == Some("img") && has("aria-label"),
        r#"a diagram needs role="img" and an aria-label"#
    );
    ensure!(
        svg.lines().all(|line| !line.trim().is_empty()),
        "a blank line would end the diagram and start Markdown"
    );
    for name in ["fill", "stroke", "color", "style"] {
        ensure!(
            !has(name) && !svg.contains(&format!("<{name}")),
            "`{name}` would not follow the reader's theme: use a class"
        );
    }
    ensure!(!has("id"), "an id could clash with another on the page");
    Ok(())
}
