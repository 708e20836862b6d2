//! Each step of the workshop has its section, and its answer is folded.

use anyhow::Result;
use fledgling_learn::{Chapter, Course, Function, locate};

use super::include::Include;
use super::page::Page;
use crate::{Checkout, Fault};

pub fn faults(checkout: &Checkout, pages: &[Page]) -> Result<Vec<Fault>> {
    let course = Course::at(checkout.root())?;
    let mut faults = Vec::new();
    for &number in &course.numbers {
        let path = format!("book/src/chapter{number:02}.md");
        match (
            pages.iter().find(|page| page.path == path),
            course.chapter(number),
        ) {
            (Some(page), Ok(chapter)) => {
                faults.extend(wrong_headings(page, &chapter));
                faults.extend(unfolded_answers(checkout, page, &chapter));
            }
            (Some(_), Err(error)) => faults.push(Fault::in_file(&path, error)),
            (None, _) => faults.push(Fault::in_file(&path, "the chapter has no page")),
        }
    }
    Ok(faults)
}

fn wrong_headings(page: &Page, chapter: &Chapter) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut headings = page
        .headings
        .iter()
        .filter(|it| it.source.starts_with("## Step "));
    for (number, step) in (1..).zip(&chapter.steps) {
        let wanted = format!("## Step {number}: {} {{#{}}}", step.title, step.name);
        let message = format!("step {number} needs the section `{wanted}`");
        match headings.next() {
            Some(heading) if heading.source == wanted => {}
            Some(heading) => faults.push(Fault::at(&page.path, heading.line, message)),
            None => faults.push(Fault::in_file(&page.path, message)),
        }
    }
    faults.extend(headings.map(|it| Fault::at(&page.path, it.line, "steps.toml has no such step")));
    faults
}

fn unfolded_answers(checkout: &Checkout, page: &Page, chapter: &Chapter) -> Vec<Fault> {
    let mut faults = Vec::new();
    for block in page.blocks.iter().filter(|block| !block.folded) {
        let Some(include) = page.include_in(block) else {
            continue;
        };
        for function in chapter.functions() {
            // An include that cannot be read is reported with the listings.
            if include.file == format!("chapters/{}/{}", chapter.name, function.file)
                && shows_body(checkout, include, function).unwrap_or(false)
            {
                let name = &function.name;
                let message =
                    format!(r#"this shows `{name}`: fold it in <details class="answer">"#);
                faults.push(Fault::at(&page.path, block.line, message));
            }
        }
    }
    faults
}

fn shows_body(checkout: &Checkout, include: &Include, function: &Function) -> Result<bool> {
    let source = checkout.text(&include.file)?;
    let shown = include.lines_shown(&source)?;
    let body = locate(&source, &function.name)?.body;
    let line_of = |byte: usize| source[..byte].matches('\n').count();
    Ok(shown.start < line_of(body.end) && line_of(body.start) + 1 < shown.end)
}
