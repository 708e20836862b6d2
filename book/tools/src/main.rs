//! The command that draws the book's figures.

use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use fledgling_book::{Checkout, Fault, Selection, draw_figures, figure_faults, page_faults};
use fledgling_book::{edition_faults, manifest_faults, translation_gaps, write_manifests};

const HELP: &str = "\
Draws the book's pictures and captures its quoted output.

Usage: cargo run -p fledgling-book -- [LIST [NAME...]] [--force | --check]
       cargo run -p fledgling-book -- --manifests | --translations

  LIST            A chapter's number, a project, or another list in book/figures. Default: every list
  NAME            Only these figures of the list
  --force         Also make again the figures that need a build and seem up to date
  --check         Make nothing: report the faults of the pages, anchors, figures and manifests
  --manifests     Draw nothing: list each folder of chapters/ in the manifests that need it
  --translations  Draw nothing: list what is missing or stale in each language, in the book and in `cargo learn`";

fn main() -> ExitCode {
    match run() {
        Ok(faults) if faults.is_empty() => ExitCode::SUCCESS,
        Ok(faults) => {
            faults.iter().for_each(|fault| eprintln!("{fault}"));
            ExitCode::FAILURE
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<Vec<Fault>> {
    let mut selection = Selection::default();
    let (mut force, mut check, mut manifests) = (false, false, false);
    let mut translations = false;
    for argument in std::env::args_os().skip(1) {
        match &*argument.to_string_lossy() {
            "--help" | "-h" => {
                println!("{HELP}");
                return Ok(Vec::new());
            }
            "--force" => force = true,
            "--check" => check = true,
            "--manifests" => manifests = true,
            "--translations" => translations = true,
            flag if flag.starts_with('-') => bail!("there is no flag {flag}\n\n{HELP}"),
            name if selection.list.is_some() => selection.names.push(name.into()),
            list => {
                let chapter = list.parse::<u8>().map(|it| format!("chapter{it:02}"));
                selection.list = Some(chapter.unwrap_or(list.into()));
            }
        }
    }

    let checkout = Checkout::this();
    let is_alone = !force && !check && manifests != translations && selection.list.is_none();
    if translations {
        ensure!(is_alone, "--translations takes nothing else\n\n{HELP}");
        let gaps = translation_gaps(&checkout)?;
        gaps.iter().for_each(|gap| println!("{gap}"));
        if gaps.is_empty() {
            eprintln!("Nothing is missing or stale.");
        }
        return Ok(Vec::new());
    }
    if manifests {
        ensure!(is_alone, "--manifests takes nothing else\n\n{HELP}");
        write_manifests(&checkout)?;
        return Ok(Vec::new());
    }
    let stale_manifests = manifest_faults(&checkout)?;
    if !stale_manifests.is_empty() {
        // This program was built without the chapters that they lack.
        return Ok(stale_manifests);
    }
    if !check {
        return draw_figures(&checkout, &selection, force);
    }
    let mut faults = page_faults(&checkout)?;
    faults.extend(edition_faults(&checkout)?);
    if let Some(list) = &selection.list {
        let answers = list.replace("chapter", "answers_");
        let is_about = |text: String| text.contains(list) || text.contains(&answers);
        faults.retain(|fault| is_about(fault.to_string()));
    }
    faults.extend(figure_faults(&checkout, &selection)?);
    if faults.is_empty() {
        println!("No faults.");
    }
    Ok(faults)
}
