//! The commands for a translator, and those that mdBook runs.

use std::env;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use fledgling_editions::{Edition, Report, build_into_served_book, preprocess};

const HELP: &str = "\
Keeps the book's translations true to the English.

Usage: cargo run -p fledgling-editions -- COMMAND

  start LANGUAGE PAGE...    List the labels of these pages' diagrams, to be translated
  record LANGUAGE PAGE...   Record the English of each section that has no record, then check
  check LANGUAGE [PAGE...]  Report mistakes, and what is missing or stale
  show LANGUAGE PAGE        Print a page's Markdown as the edition has it
  preprocess, render        For mdBook to run

LANGUAGE is a folder of book/, such as zh-CN. PAGE is a name such as chapter08 or answers/chapter08.";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(
        env::args_os()
            .skip(1)
            .map(|it| it.to_string_lossy().into_owned()),
    );
    run(&Vec::from_iter(arguments.iter().map(String::as_str))).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(arguments: &[&str]) -> Result<ExitCode> {
    match arguments {
        ["--help" | "-h"] => println!("{HELP}"),
        ["start", language, names @ ..] if !names.is_empty() => {
            let (edition, pages) = chosen(language, names)?;
            for page in &pages {
                edition
                    .start(page)?
                    .iter()
                    .for_each(|file| println!("{file}"));
            }
        }
        ["record", language, names @ ..] if !names.is_empty() => {
            let (edition, pages) = chosen(language, names)?;
            pages.iter().try_for_each(|page| edition.record(page))?;
            return Ok(print(&edition.check_pages(&pages)?));
        }
        ["check", language] => return Ok(print(&Edition::of(&root()?, language)?.check()?)),
        ["check", language, names @ ..] => {
            let (edition, pages) = chosen(language, names)?;
            return Ok(print(&edition.check_pages(&pages)?));
        }
        ["show", language, name] => {
            let (edition, pages) = chosen(language, &[name])?;
            print!("{}", edition.compose(&pages[0], &edition.words()?)?);
        }
        ["preprocess", "supports", _] => {}
        ["preprocess"] => println!("{}", preprocess(from_mdbook()?)?),
        ["render"] => build_into_served_book(&from_mdbook()?)?,
        _ => bail!("that is no command\n\n{HELP}"),
    }
    Ok(ExitCode::SUCCESS)
}

fn from_mdbook() -> Result<serde_json::Value> {
    serde_json::from_str(&io::read_to_string(io::stdin())?)
        .context("this command is for mdBook to run")
}

/// The checkout that holds the current folder.
fn root() -> Result<PathBuf> {
    let here = env::current_dir()?;
    let root = here
        .ancestors()
        .find(|it| it.join("book/src/SUMMARY.md").is_file());
    Ok(root
        .context("run this inside a checkout of Fledgling")?
        .into())
}

fn chosen(language: &str, names: &[&str]) -> Result<(Edition, Vec<String>)> {
    let edition = Edition::of(&root()?, language)?;
    let pages = names
        .iter()
        .map(|name| edition.page_named(name))
        .collect::<Result<_>>()?;
    Ok((edition, pages))
}

fn print(report: &Report) -> ExitCode {
    let findings = Vec::from_iter(report.to_do.iter().chain(&report.faults));
    findings.iter().for_each(|finding| println!("{finding}"));
    if findings.is_empty() {
        println!("No faults.");
    }
    ExitCode::from(u8::from(!findings.is_empty()))
}
