//! Makes the pictures and the quoted output, and finds those that are out of date.

mod autopilot;
mod executable;
mod fingerprint;
mod frame;
mod indexed_png;
mod list;
mod output;
mod picture;
mod process;
mod stage;
mod tuning;

use std::fs;

use anyhow::{Context, Result, ensure};
use fledgling_learn::Language;

use crate::{Checkout, Fault};
use list::{Figure, Kind, List};
use picture::Drawing;

/// The most that all figures together may take, in bytes.
const BUDGET: usize = 8_000_000;

/// Which figures to work on. The default is all.
#[derive(Default)]
pub struct Selection {
    /// One list, such as `chapter12`.
    pub list: Option<String>,
    /// Figures of that list; if empty, all of them.
    pub names: Vec<String>,
}

impl Selection {
    fn lists(&self, checkout: &Checkout) -> Result<Vec<List>> {
        let names = match &self.list {
            Some(name) => vec![name.clone()],
            None => List::names(checkout)?,
        };
        let lists = names.iter().map(|name| List::read(checkout, name));
        let lists = lists.collect::<Result<Vec<_>>>()?;
        for name in &self.names {
            let mut figures = lists.iter().flat_map(|list| &list.figures);
            ensure!(
                figures.any(|it| it.name == *name),
                "no figure is named `{name}`"
            );
        }
        Ok(lists)
    }

    fn figures<'a>(&self, list: &'a List) -> impl Iterator<Item = &'a Figure> {
        let chosen = |it: &&Figure| self.names.is_empty() || self.names.contains(&it.name);
        list.figures.iter().filter(chosen)
    }
}

/// Makes the selected figures and prints a line for each. One that fails does not stop the rest.
///
/// Without `force`, a figure that needs a build is skipped while its fingerprint holds.
pub fn draw_figures(checkout: &Checkout, selection: &Selection, force: bool) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    for list in selection.lists(checkout)? {
        let mut kept = fingerprint::load(checkout, &list.name);
        kept.retain(|name, _| {
            list.figures
                .iter()
                .any(|it| it.name == *name && it.needs_build())
        });
        fingerprint::save(checkout, &list.name, &kept)?;

        for figure in selection.figures(&list) {
            if figure.needs_build() && !force && fingerprint_holds(checkout, figure, &kept) {
                println!("{}: up to date", figure.file);
            } else if let Err(error) = draw(checkout, figure) {
                faults.push(Fault::in_file(&figure.file, error));
            } else if figure.needs_build() {
                kept.insert(figure.name.clone(), fingerprint::of(checkout, figure)?);
                fingerprint::save(checkout, &list.name, &kept)?;
            }
        }
    }
    remove_leftovers(checkout)?;
    Ok(faults)
}

fn draw(checkout: &Checkout, figure: &Figure) -> Result<()> {
    let (files, events) = match &figure.kind {
        Kind::Output(wanted) => {
            let texts = output::capture(checkout, figure, wanted)?.into_iter();
            (
                texts
                    .map(|(file, text)| (file, text.into_bytes()))
                    .collect(),
                Vec::new(),
            )
        }
        Kind::Picture(picture) => {
            let drawing = Drawing::make(checkout, figure, picture)?;
            (
                vec![(figure.file.clone(), drawing.encode()?)],
                drawing.events,
            )
        }
    };
    let events: String = events.iter().map(|event| format!("; {event}")).collect();
    for (file, bytes) in files {
        checkout.write(&file, &bytes)?;
        println!("{file}: {} KB{events}", bytes.len().div_ceil(1000));
    }
    Ok(())
}

/// Deletes the translated verdicts that no list makes, so that whoever removes one need not look for them.
fn remove_leftovers(checkout: &Checkout) -> Result<()> {
    let lists = Selection::default().lists(checkout)?;
    let figures = lists.iter().flat_map(|list| &list.figures);
    let wanted = Vec::from_iter(figures.flat_map(Figure::versions).map(|(_, file)| file));
    for language in &Language::ALL[1..] {
        for file in checkout.files_under(&format!("book/{}/src/figures", language.tag))? {
            if !wanted.contains(&file) {
                fs::remove_file(checkout.root().join(&file))
                    .with_context(|| format!("cannot remove {file}"))?;
                println!("{file}: removed");
            }
        }
    }
    Ok(())
}

/// The selected figures that are missing, out of date or in no list. It builds nothing: a figure
/// that needs a build is judged by its fingerprint.
pub fn figure_faults(checkout: &Checkout, selection: &Selection) -> Result<Vec<Fault>> {
    let lists = selection.lists(checkout)?;
    let mut faults = Vec::new();
    for list in &lists {
        let kept = fingerprint::load(checkout, &list.name);
        for figure in selection.figures(list) {
            let current = if figure.needs_build() {
                Ok(fingerprint_holds(checkout, figure, &kept))
            } else {
                matches_a_fresh_one(checkout, figure)
            };
            faults.extend(staleness(figure, current, &list.name));
        }
    }

    let folder = selection.list.as_ref().map(|list| format!("/{list}"));
    let folder = format!("book/src/figures{}", folder.unwrap_or_default());
    let mut total = 0;
    for file in checkout.files_under(&folder)? {
        total += checkout.bytes(&file)?.len();
        if !lists
            .iter()
            .flat_map(|list| &list.figures)
            .any(|it| it.file == file)
        {
            faults.push(Fault::in_file(&file, "no list makes this: delete it"));
        }
    }
    if total > BUDGET {
        let message = format!("the figures take {total} bytes, and may take {BUDGET}");
        faults.push(Fault::in_file(&folder, message));
    }
    Ok(faults)
}

/// Makes every figure that needs a build, and gives those that differ from the stored one. Slow.
pub fn rebuilt_figure_faults(checkout: &Checkout) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    for list in Selection::default().lists(checkout)? {
        for figure in list.figures.iter().filter(|it| it.needs_build()) {
            let arguments = format!("{} {} --force", list.name, figure.name);
            faults.extend(staleness(
                figure,
                matches_a_fresh_one(checkout, figure),
                &arguments,
            ));
        }
    }
    Ok(faults)
}

fn fingerprint_holds(
    checkout: &Checkout,
    figure: &Figure,
    kept: &fingerprint::Fingerprints,
) -> bool {
    fingerprint::of(checkout, figure).is_ok_and(|now| kept.get(&figure.name) == Some(&now))
}

fn matches_a_fresh_one(checkout: &Checkout, figure: &Figure) -> Result<bool> {
    if !checkout.has(&figure.file) {
        return Ok(false);
    }
    Ok(match &figure.kind {
        Kind::Output(wanted) => {
            let fresh = output::capture(checkout, figure, wanted)?;
            fresh
                .iter()
                .all(|(file, text)| checkout.text(file).is_ok_and(|it| it == *text))
        }
        Kind::Picture(picture) => {
            Drawing::make(checkout, figure, picture)?.matches(&checkout.bytes(&figure.file)?)
        }
    })
}

/// The fault, if any, with the arguments of the command that mends it.
fn staleness(figure: &Figure, current: Result<bool>, arguments: &str) -> Option<Fault> {
    let message = match current {
        Ok(true) => return None,
        Ok(false) => format!("out of date: run `cargo run -p fledgling-book -- {arguments}`"),
        Err(error) => format!("{error:#}"),
    };
    Some(Fault::in_file(&figure.file, message))
}
