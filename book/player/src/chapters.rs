//! Every chapter and project, by its number. The figure tool uses this list too.

use platform::{App, Error, Result};

const APPS: &[fn() -> App] = &[
    chapter01::app,
    chapter02::app,
    chapter03::app,
    chapter04::app,
    chapter05::app,
    chapter06::app,
    chapter07::app,
    chapter08::app,
    chapter09::app,
    chapter10::app,
    chapter11::app,
    chapter12::app,
    chapter13::app,
    chapter14::app,
    chapter15::app,
    chapter16::app,
    chapter17::app,
    chapter18::app,
    chapter19::app,
    chapter20::app,
    chapter21::app,
];

const PROJECTS: &[fn() -> App] = &[project1::app, project2::app, project3::app];

/// A finished chapter, counted from 1.
pub fn app(chapter: u32) -> Result<App> {
    find(APPS, "chapter", chapter)
}

/// The book's solution of a project, counted from 1.
pub fn project(number: u32) -> Result<App> {
    find(PROJECTS, "project", number)
}

fn find(apps: &[fn() -> App], kind: &str, number: u32) -> Result<App> {
    let index = (number as usize).checked_sub(1);
    match index.and_then(|index| apps.get(index)) {
        Some(app) => Ok(app()),
        None => Err(Error::new(format!("there is no {kind} {number}"))),
    }
}
