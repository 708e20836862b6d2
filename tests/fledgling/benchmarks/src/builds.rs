//! The waits of a fresh clone: for the first game, the first verdict and the first `cargo test`.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::Outcome;
use crate::cargo::{cargo, checkout, output, seconds, small_crate};
use crate::timing::{heading, median, row, timed};

const EMPTY_GAME: &str = r#"
minifb = { version = "0.29", default-features = false, features = ["x11"] }
png = "0.18"
rand = { version = "0.10", default-features = false }
"#;

pub fn run() -> Outcome {
    output(cargo(&checkout()).arg("fetch"))?;
    let (mut floors, mut games, mut verdicts) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..3 {
        floors.push(floor()?);
        let build = ["build", "-p", "chapter12"];
        games.push(seconds(cargo(fresh_clone()?.path()).args(build))?);
        verdicts.push(first_verdict(fresh_clone()?.path())?);
    }
    let tests = seconds(cargo(fresh_clone()?.path()).arg("test"))?;

    heading();
    let baseline = "An empty crate with minifb, rand and png";
    for (what, time) in [
        ("`cargo build -p chapter12`", median(games)),
        ("`cargo learn start 1`, then `check`", median(verdicts)),
        ("`cargo test`", tests),
    ] {
        row(what, time, baseline, median(floors.clone()));
    }
    Ok(())
}

fn floor() -> Outcome<f64> {
    let empty = tempfile::tempdir()?;
    small_crate(empty.path(), EMPTY_GAME, "main.rs", "fn main() {}")?;
    seconds(cargo(empty.path()).arg("build"))
}

/// A clone of what is committed.
fn fresh_clone() -> Outcome<TempDir> {
    let folder = tempfile::tempdir()?;
    let mut git = Command::new("git");
    output(git.arg("clone").arg(checkout()).arg(folder.path()))?;
    Ok(folder)
}

fn first_verdict(clone: &Path) -> Outcome<f64> {
    let start = seconds(cargo(clone).args(["learn", "start", "1"]))?;
    let (check, checked) = timed(|| cargo(clone).args(["learn", "check"]).output());
    let screen = String::from_utf8(checked?.stdout)?;
    match screen.contains("Not started: step 1") {
        true => Ok(start + check),
        false => Err(format!("`check` gave no first verdict:\n{screen}").into()),
    }
}
