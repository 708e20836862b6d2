//! Playing a page's module before it is sent, and saying why it would not work.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::helper::helper;
use crate::course::Course;
use crate::system::{files, process};
use crate::words;
use crate::workshop::Workshop;

/// The rehearsal counts its own instructions, and is over long before this.
const LIMIT: Duration = Duration::from_secs(300);

/// Rust's standard library has these words in a page where it would read a clock.
const CLOCK: &str = "time not implemented on this platform";
/// A part of the path of its channels, which hold a clock that only a timeout reads.
const CHANNEL: &str = "mpmc";
/// Its words where it would use a file or a thread.
const UNSUPPORTED: [&str; 2] = ["supported on this platform", "Unsupported"];

/// Fails unless the module starts, plays up to `frames` and shows something. It gives the game's title.
pub(crate) fn rehearse(
    workshop: &Workshop,
    package: &str,
    module: &[u8],
    frames: u32,
) -> Result<Option<String>> {
    let file = workshop
        .workspace()
        .target
        .join("web")
        .join("rehearsal.wasm");
    files::write(&file, module)?;
    // The interpreter is twenty times as fast in this profile, and may overflow its stack in another.
    let mut rehearsal = helper(workshop.course, "fledgling-rehearsal", "release")?;
    rehearsal.arg(file).arg(frames.to_string());
    let output = process::run(rehearsal, LIMIT, &|| false)?.output;
    let seen: Value = serde_json::from_str(&output)
        .with_context(|| words::cannot_try_the_page(output.trim_end()))?;

    eprint!("{}", seen["warnings"].as_str().unwrap_or_default());
    let link = what_a_page_lacks(workshop.course);
    if let Some(modules) = seen["imports"].as_array() {
        let modules = Vec::from_iter(modules.iter().filter_map(Value::as_str)).join(", ");
        bail!(words::page_calls_javascript(package, modules, link));
    }
    if let Some(cause) = seen["failure"].as_str() {
        let cure = if cause.contains(CLOCK) {
            words::a_page_has_no_clock()
        } else if UNSUPPORTED.iter().any(|sign| cause.contains(sign)) {
            words::a_page_has_no_files()
        } else {
            words::mend_that()
        };
        bail!(match seen["frames"].as_u64() {
            Some(frames @ 1..) => words::page_would_stop(package, frames, cause, cure, link),
            _ => words::page_would_not_start(package, cause, cure, link),
        });
    }
    // The linker keeps only code that might run, so this finds a clock that the trial did not reach.
    let strings = String::from_utf8_lossy(module);
    ensure!(
        !strings.contains(CLOCK) || strings.contains(CHANNEL),
        words::page_would_read_a_clock(package, words::a_page_has_no_clock(), link)
    );
    ensure!(seen["blank"] != true, words::page_would_be_blank(package));
    Ok(seen["title"].as_str().map(String::from))
}

/// The link to that section of the book.
pub(crate) fn what_a_page_lacks(course: &Course) -> String {
    course.page("own_game") + "#what-a-page-lacks"
}
