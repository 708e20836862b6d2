//! The finished chapters, by number.

use anyhow::{Context, Result};
use platform::App;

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
];

pub fn app(chapter: u8) -> Result<App> {
    let app = chapter
        .checked_sub(1)
        .and_then(|it| APPS.get(usize::from(it)));
    let app =
        app.with_context(|| format!("book/tools/src/chapters.rs has no chapter {chapter}"))?;
    Ok(app())
}
