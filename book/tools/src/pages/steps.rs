//! Each step of the workshop has its section, and its answer is folded. A project's page also
//! repeats its milestones' tasks and hints.

use anyhow::Result;
use fledgling_learn::{Chapter, Course, Part, layout, locate};

use super::include::Include;
use super::page::Page;
use crate::{Checkout, Fault};

pub fn faults(checkout: &Checkout, pages: &[Page]) -> Result<Vec<Fault>> {
    let course = Course::at(checkout.root())?;
    let mut faults = Vec::new();
    for &id in &course.order {
        let path = format!("{}/{}.md", layout::PAGES, id.name());
        match (
            pages.iter().find(|page| page.path == path),
            course.chapter(id),
        ) {
            (Some(page), Ok(chapter)) => {
                faults.extend(wrong_headings(page, &chapter));
                faults.extend(unfolded_answers(checkout, page, &chapter));
                if id.is_project() {
                    faults.extend(missing_words(&path, &checkout.text(&path)?, &chapter));
                }
            }
            (Some(_), Err(error)) => faults.push(Fault::in_file(&path, error)),
            (None, _) => faults.push(Fault::in_file(&path, "the chapter has no page")),
        }
    }
    Ok(faults)
}

fn wrong_headings(page: &Page, chapter: &Chapter) -> Vec<Fault> {
    let mut faults = Vec::new();
    let word = if chapter.id.is_project() {
        "Milestone"
    } else {
        "Step"
    };
    let mut headings = page
        .headings
        .iter()
        .filter(|it| it.source.starts_with(&format!("## {word} ")));
    for (number, step) in (1..).zip(&chapter.steps) {
        let wanted = format!("## {word} {number}: {} {{#{}}}", step.title, step.name);
        let message = format!(
            "{} {number} needs the section `{wanted}`",
            word.to_lowercase()
        );
        match headings.next() {
            Some(heading) if heading.source == wanted => {}
            Some(heading) => faults.push(Fault::at(&page.path, heading.line, message)),
            None => faults.push(Fault::in_file(&page.path, message)),
        }
    }
    faults.extend(headings.map(|it| Fault::at(&page.path, it.line, "steps.toml has no such step")));
    faults
}

fn missing_words(path: &str, page: &str, project: &Chapter) -> Vec<Fault> {
    let unwrapped = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let page = unwrapped(page);
    let texts = project
        .steps
        .iter()
        .flat_map(|it| it.hints.iter().chain([&it.task]));
    let missing = texts.filter(|text| !page.contains(&unwrapped(text)));
    let fault = |text| Fault::in_file(path, format!("this from steps.toml is missing: {text}"));
    missing.map(fault).collect()
}

fn unfolded_answers(checkout: &Checkout, page: &Page, chapter: &Chapter) -> Vec<Fault> {
    let mut faults = Vec::new();
    for block in page.blocks.iter().filter(|block| !block.folded) {
        let Some(include) = page.include_in(block) else {
            continue;
        };
        if chapter.id.is_project()
            && include
                .file
                .starts_with(&format!("{}/", layout::reference(chapter.id)))
        {
            let message = r#"this shows the solution: fold it in <details class="answer">"#;
            faults.push(Fault::at(&page.path, block.line, message));
        }
        for function in chapter.parts() {
            // An include that cannot be read is reported with the listings.
            if include.file == format!("{}/{}", layout::reference(chapter.id), function.file)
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

fn shows_body(checkout: &Checkout, include: &Include, function: &Part) -> Result<bool> {
    let source = checkout.text(&include.file)?;
    let shown = include.lines_shown(&source)?;
    let body = locate(&source, &function.name)?.body;
    let line_of = |byte: usize| source[..byte].matches('\n').count();
    Ok(shown.start < line_of(body.end) && line_of(body.start) + 1 < shown.end)
}
