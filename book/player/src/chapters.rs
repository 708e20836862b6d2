//! Every chapter and project, by its number. The figure tool and the tests use these lists too.

use platform::{App, Error, Result};

/// A number, and the `app` that has it. build.rs writes these from the manifest.
type Entry = (u32, fn() -> App);

const CHAPTERS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/chapters.rs"));
const PROJECTS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/projects.rs"));

/// A finished chapter, counted from 1.
pub fn app(chapter: u32) -> Result<App> {
    find(CHAPTERS, "chapter", chapter)
}

/// The book's solution of a project, counted from 1.
pub fn project(number: u32) -> Result<App> {
    find(PROJECTS, "project", number)
}

fn find(entries: &[Entry], kind: &str, number: u32) -> Result<App> {
    match entries.iter().find(|entry| entry.0 == number) {
        Some((_, app)) => Ok(app()),
        None => Err(Error::new(format!("there is no {kind} {number}"))),
    }
}
