//! Playing a page's module before it is sent, and saying why it would not work.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::helper::helper;
use crate::system::files::{self, shown};
use crate::system::process;
use crate::workshop::Workshop;

/// The rehearsal counts its own instructions, and is over long before this.
const LIMIT: Duration = Duration::from_secs(300);

/// Rust's standard library has these words in a page where it would read a clock.
const CLOCK: &str = "time not implemented on this platform";
const NO_CLOCK: &str = "A page has no clock. Count ticks instead: there are 60 in a second.";
/// A part of the path of its channels, which hold a clock that only a timeout reads.
const CHANNEL: &str = "mpmc";
/// Its words where it would use a file or a thread.
const UNSUPPORTED: [&str; 2] = ["supported on this platform", "Unsupported"];
const NO_FILES: &str = "A page has no files and no threads. \
    Put a file's bytes into the game with `include_bytes!` or `include_str!`.";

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
        .with_context(|| format!("cannot try the page: {}", output.trim_end()))?;

    let page = workshop.course.root.join("book/src/own_game.md");
    let more = format!("See {}#what-a-page-lacks", shown(&page));
    if let Some(modules) = seen["imports"].as_array() {
        let modules = Vec::from_iter(modules.iter().filter_map(Value::as_str)).join(", ");
        bail!(
            "{package} would not start in a page: it calls JavaScript that a page does not have ({modules}).\n\
             That comes from a crate such as `wasm-bindgen`, `web-sys`, or `getrandom` with `wasm_js`. \
             Take it out.\nFor chance, use `rand.workspace = true`, seeded from `setup.seed`.\n{more}"
        );
    }
    if let Some(cause) = seen["failure"].as_str() {
        let when = match seen["frames"].as_u64() {
            Some(frames @ 1..) => {
                format!("stop in a page, as it did after {frames} frames of a trial")
            }
            _ => "not start in a page".to_string(),
        };
        let cure = if cause.contains(CLOCK) {
            NO_CLOCK
        } else if UNSUPPORTED.iter().any(|words| cause.contains(words)) {
            NO_FILES
        } else {
            "Mend that. If it happens only in a page, the game needs something that a page lacks."
        };
        bail!("{package} would {when}:\n{cause}\n{cure}\n{more}");
    }
    // The linker keeps only code that might run, so this finds a clock that the trial did not reach.
    let strings = String::from_utf8_lossy(module);
    ensure!(
        !strings.contains(CLOCK) || strings.contains(CHANNEL),
        "{package} would stop in a page, when it calls `Instant::now` or `SystemTime::now`.\n{NO_CLOCK}\n{more}"
    );
    ensure!(
        seen["blank"] != true,
        "{package} would be a blank page: it draws one flat colour, whatever is pressed.\n\
         Look at its `draw`, and check the chapters that it draws with."
    );
    Ok(seen["title"].as_str().map(String::from))
}
