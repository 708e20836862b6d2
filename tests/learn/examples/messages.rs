//! Gives a language's catalogues an empty entry for each message that they lack, and lists their
//! gaps. `tests/languages/README.md` says more.
//!
//! ```sh
//! cargo run -p fledgling-learn --example messages -- zh-CN tool 12   # no name: every catalogue
//! ```

use std::process::ExitCode;

use anyhow::{Context, Result};
use fledgling_learn::messages::{self, GapKind};
use fledgling_learn::{Course, Language};

fn main() -> Result<ExitCode> {
    let (course, mut words) = (Course::find()?, std::env::args().skip(1));
    let language = words.next().and_then(|tag| Language::named(&tag));
    let language = language.context("first give a language, such as zh-CN")?;
    let mut names = Vec::from_iter(words);
    if names.is_empty() {
        names = messages::catalogues(&course);
    }
    let mut is_whole = true;
    for name in names {
        let gaps = messages::update(&course, language, &name)?;
        let (missing, others): (Vec<_>, Vec<_>) =
            gaps.iter().partition(|it| it.kind == GapKind::Missing);
        others.iter().for_each(|gap| println!("{gap}"));
        if let Some(first) = missing.first() {
            println!("{}: {} to translate", first.file, missing.len());
        }
        is_whole &= gaps.is_empty();
    }
    Ok(ExitCode::from(u8::from(!is_whole)))
}
