//! The map has every chapter and project, and gives a chapter only names that it exports.

use anyhow::Result;
use fledgling_learn::Course;

use crate::{Checkout, Fault};

const MAP: &str = "book/src/map.md";

pub fn faults(checkout: &Checkout) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    let map = checkout.text(MAP).unwrap_or_default();
    for id in Course::at(checkout.root())?.order {
        let link = format!("]({}.md) |", id.name());
        if !map.contains(&link) {
            faults.push(Fault::in_file(MAP, format!("{} has no row", id.name())));
        }
    }
    for (line, row) in (1..).zip(map.lines()) {
        let Some((number, _)) = row.strip_prefix("| [").and_then(|it| it.split_once(']')) else {
            continue;
        };
        let file = format!("chapters/chapter{number}/src/lib.rs");
        let source = checkout.text(&file).unwrap_or_default();
        let uses = source.split("pub use ").skip(1);
        let exported: Vec<&str> = uses
            .flat_map(|it| it.split(';').take(1))
            .flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .collect();
        for name in row.split('`').skip(1).step_by(2) {
            if !exported.contains(&name) {
                faults.push(Fault::at(
                    MAP,
                    line,
                    format!("{file} does not export `{name}`"),
                ));
            }
        }
    }
    Ok(faults)
}
