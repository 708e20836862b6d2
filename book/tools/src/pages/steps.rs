//! Each step of the workshop has its section, and its answer is folded.

use anyhow::Result;
use serde::Deserialize;

use super::page::{Block, Page};
use crate::{Checkout, Fault};

#[derive(Deserialize)]
struct Steps {
    step: Vec<Step>,
}
#[derive(Deserialize)]
struct Step {
    name: String,
    title: String,
    function: Vec<Function>,
}
#[derive(Deserialize)]
struct Function {
    file: String,
    name: String,
}

pub fn faults(checkout: &Checkout, page: &Page) -> Vec<Fault> {
    let name = page
        .path
        .trim_start_matches("book/src/")
        .trim_end_matches(".md");
    if !name.starts_with("chapter") {
        return Vec::new();
    }
    let found = chapter_faults(checkout, page, name);
    found.unwrap_or_else(|error| vec![Fault::in_file(&page.path, error)])
}

fn chapter_faults(checkout: &Checkout, page: &Page, chapter: &str) -> Result<Vec<Fault>> {
    let steps: Steps =
        toml::from_str(&checkout.text(&format!("tests/steps/{chapter}/steps.toml"))?)?;
    let steps = steps.step;
    let mut faults = Vec::new();
    let mut headings = page
        .headings
        .iter()
        .filter(|it| it.source.starts_with("## Step "));
    for (number, step) in (1..).zip(&steps) {
        let wanted = format!("## Step {number}: {} {{#{}}}", step.title, step.name);
        let message = format!("step {number} needs the section `{wanted}`");
        match headings.next() {
            Some(heading) if heading.source == wanted => {}
            Some(heading) => faults.push(Fault::at(&page.path, heading.line, message)),
            None => faults.push(Fault::in_file(&page.path, message)),
        }
    }
    for heading in headings {
        faults.push(Fault::at(
            &page.path,
            heading.line,
            "steps.toml has no such step",
        ));
    }

    for block in page.blocks.iter().filter(|block| !block.folded) {
        for function in steps.iter().flat_map(|step| &step.function) {
            if spoils(checkout, page, block, chapter, function) {
                let name = &function.name;
                let message =
                    format!(r#"this shows `{name}`: fold it in <details class="answer">"#);
                faults.push(Fault::at(&page.path, block.line, message));
            }
        }
    }
    Ok(faults)
}

fn spoils(
    checkout: &Checkout,
    page: &Page,
    block: &Block,
    chapter: &str,
    function: &Function,
) -> bool {
    let file = format!("chapters/{chapter}/{}", function.file);
    let Some(include) = page.include_in(block).filter(|it| it.file == file) else {
        return false;
    };
    let source = checkout.text(&file).unwrap_or_default();
    let last = function.name.rsplit("::").next().unwrap_or_default();
    include.lines_shown(&source).is_ok_and(|lines| {
        source
            .lines()
            .take(lines.end)
            .skip(lines.start)
            .any(|it| it.contains(&format!("fn {last}(")))
    })
}
