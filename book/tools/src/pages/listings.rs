//! Code on a page comes from a file, and says which.

use anyhow::{Result, bail, ensure};

use super::include::Include;
use super::page::{Block, Page};
use crate::{Checkout, Fault};

pub fn faults(checkout: &Checkout, page: &Page) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut note = |line, result: Result<()>| {
        faults.extend(result.err().map(|error| Fault::at(&page.path, line, error)));
    };
    for include in &page.includes {
        let source = checkout.text(&include.file);
        let shown = source.and_then(|source| include.lines_shown(&source));
        note(include.line, shown.map(drop));
    }
    for block in &page.blocks {
        match page.include_in(block) {
            Some(include) => note(block.line, check_included(block, include)),
            None => note(block.line, check_typed(block)),
        }
    }
    for element in &page.open {
        let message = format!("<{}> is never closed", element.name);
        faults.push(Fault::at(&page.path, element.line, message));
    }
    faults
}

fn check_typed(block: &Block) -> Result<()> {
    let language = block.language.as_str();
    match language {
        "rust" | "toml" | "json" | "console" => {
            bail!("a `{language}` block must hold one include and nothing else")
        }
        "js" | "html" | "css" => ensure!(block.in_aside, "`{language}` belongs in an <aside>"),
        "sh" | "powershell" | "text" => {}
        _ => bail!(
            "mark this block as rust, toml, json, console, sh, powershell, text, js, html or css"
        ),
    }
    Ok(())
}

fn check_included(block: &Block, include: &Include) -> Result<()> {
    let file = &include.file;
    ensure!(
        !block.indented,
        "mdBook does not indent what it includes: start this block at the margin"
    );
    if file.starts_with("book/src/figures/") {
        return Ok(());
    }
    ensure!(
        block.language != "console",
        "a `console` block must include output that the figure tool captured"
    );

    let name = file.strip_prefix("chapters/").unwrap_or(file);
    let plain = format!(r#"<p class="file">{name}</p>"#);
    let mistake = format!(r#"<p class="file mistake">{name}</p>"#);
    let label = if file.contains(".wrong.") {
        &mistake
    } else {
        &plain
    };
    ensure!(
        [label, &mistake].contains(&&block.preceded_by),
        "this listing must follow {label}"
    );
    Ok(())
}
