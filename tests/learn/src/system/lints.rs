//! Which of rustc's lints are warnings, in a learner's code.
//!
//! A workshop's manifest turns some off, since undone steps would fill an editor with them. So
//! `cargo learn` has cargo compile the learner's crates through this program, as clippy does, and
//! shows only those from outside undone steps. None is an error, whatever `RUSTFLAGS` says.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::LazyLock;
use std::{env, fs};

use crate::system::files;
use crate::words;

const IS_WRAPPER: &str = "FLEDGLING_WRAPS_RUSTC";

/// Where this program was when it started. Once it has been built again, the system cannot say.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| env::current_exe().unwrap_or_default());

/// Has cargo run a copy of this program, which outlasts a new build or a `cargo clean` of it.
/// Only this program may call it.
pub(crate) fn set(cargo: &mut Command, target: &Path) {
    let copy = target.join(format!("lints{}", env::consts::EXE_SUFFIX));
    let stamp = |file: &Path| fs::metadata(file).and_then(|it| Ok((it.len(), it.modified()?)));
    let is_current = stamp(&PROGRAM)
        .is_ok_and(|(size, time)| stamp(&copy).is_ok_and(|it| it.0 == size && it.1 >= time));
    if !is_current {
        // An older copy will do, and without one cargo says what is wrong.
        _ = files::copy(&PROGRAM, &copy);
    }
    cargo.env("RUSTC_WORKSPACE_WRAPPER", copy);
    cargo.env(IS_WRAPPER, "1");
    cargo.env("CARGO_BUILD_WARNINGS", "warn");
}

/// Runs rustc, if cargo started this program in its place. Call it first of all.
pub(crate) fn be_rustc() -> Option<ExitCode> {
    LazyLock::force(&PROGRAM);
    env::var_os(IS_WRAPPER)?;
    let mut words = env::args_os().skip(1);
    let mut rustc = Command::new(words.next()?);
    rustc.args(words.map(softened));
    match rustc.arg("--warn=unused_variables").status() {
        Ok(status) if status.success() => Some(ExitCode::SUCCESS),
        Ok(_) => Some(ExitCode::FAILURE),
        Err(error) => {
            eprintln!("{} {}: {error}", words::error(), words::cannot_run("rustc"));
            Some(ExitCode::FAILURE)
        }
    }
}

/// One of rustc's arguments, asking for a warning where it asked for an error.
fn softened(word: OsString) -> OsString {
    let flags = [
        ("-D", "-W"),
        ("-F", "-W"),
        ("--deny", "--warn"),
        ("--forbid", "--warn"),
    ];
    let soft = flags.into_iter().find_map(|(hard, soft)| {
        let lint = word.to_str()?.strip_prefix(hard)?;
        Some(format!("{soft}{lint}"))
    });
    soft.map_or(word, OsString::from)
}
