//! The waits that a learner feels: the first build, and each save.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Outcome;
use crate::timing::{heading, median, row, timed};

const EMPTY_GAME: &str = r#"
minifb = { version = "0.29", default-features = false, features = ["x11"] }
png = "0.18"
rand = { version = "0.10", default-features = false }
"#;

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join("..")
}

pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder);
    command
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Outcome<String> {
    let output = command.output()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?} failed:\n{printed}{complaint}").into());
    }
    Ok(printed.into_owned())
}

/// Makes a crate of one file, with cargo's default profiles and the checkout's versions.
fn small_crate(folder: &Path, dependencies: &str, file: &str, code: &str) -> Outcome {
    fs::create_dir_all(folder.join("src"))?;
    let package = "[package]\nname = \"baseline\"\nedition = \"2024\"\n[workspace]\n[dependencies]";
    fs::write(
        folder.join("Cargo.toml"),
        format!("{package}\n{dependencies}"),
    )?;
    fs::copy(checkout().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    fs::write(folder.join("src").join(file), code)?;
    output(cargo(folder).arg("fetch")).map(drop)
}

fn seconds(command: &mut Command) -> Outcome<f64> {
    let (time, printed) = timed(|| output(command));
    printed.map(|_| time)
}

pub fn cold_build() -> Outcome {
    let empty = tempfile::tempdir()?;
    small_crate(empty.path(), EMPTY_GAME, "main.rs", "fn main() {}")?;
    let cold = |folder: &Path, package: &str| {
        let target = tempfile::tempdir()?;
        seconds(
            cargo(folder)
                .args(["build", "-p", package, "--target-dir"])
                .arg(target.path()),
        )
    };
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        ours.push(cold(&checkout(), "chapter12")?);
        theirs.push(cold(empty.path(), "baseline")?);
    }
    heading();
    let baseline = "An empty crate with minifb, rand and png";
    row(
        "Cold `cargo build -p chapter12`",
        median(ours),
        baseline,
        median(theirs),
        2.0,
    );
    Ok(())
}

pub fn verdict() -> Outcome {
    let scratch = tempfile::tempdir()?;
    let (baseline, workshop) = (
        scratch.path().join("baseline"),
        scratch.path().join("workshop"),
    );
    let test = "pub fn answer() -> u32 { 42 }\n#[test]\nfn one() { insta::assert_snapshot!(answer(), @\"42\"); }\n";
    small_crate(&baseline, "insta = \"1.49\"", "lib.rs", test)?;
    let learn = |command: &str, chapter: &str| {
        let mut learn = cargo(&checkout());
        learn
            .args(["learn", command, chapter, "--workshop"])
            .arg(&workshop);
        learn
    };

    heading();
    for (chapter, file) in [
        ("01", "rectangle.rs"),
        ("12", "collision.rs"),
        ("17", "score.rs"),
    ] {
        output(&mut learn("start", chapter))?;
        let name = format!("chapter{chapter}");
        let (solved, learners) = (
            checkout().join("chapters").join(&name).join("src"),
            workshop.join(&name).join("src"),
        );
        for source in fs::read_dir(&solved)? {
            let source = source?;
            fs::write(learners.join(source.file_name()), fs::read(source.path())?)?;
        }
        let code = fs::read_to_string(solved.join(file))?;

        let mut edits = 0;
        let mut compare = |verdict: &mut dyn FnMut() -> Outcome| -> Outcome<(f64, f64)> {
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            for _ in 0..10 {
                edits += 1;
                fs::write(learners.join(file), edited(&code, edits)?)?;
                let (time, result) = timed(&mut *verdict);
                ours.push(result.map(|()| time)?);
                fs::write(baseline.join("src").join("lib.rs"), edited(test, edits)?)?;
                theirs.push(seconds(
                    cargo(&baseline).arg("test").env_remove("CARGO_TARGET_DIR"),
                )?);
            }
            // The first round of each may be a cold build.
            Ok((median(ours.split_off(1)), median(theirs.split_off(1))))
        };
        let checked = compare(&mut || output(&mut learn("check", chapter)).map(drop))?;

        let mut watch = learn("watch", chapter)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut screens = BufReader::new(watch.stdout.take().ok_or("no pipe from watch")?);
        let watched =
            next_pass(&mut screens).and_then(|()| compare(&mut || next_pass(&mut screens)));
        // If this fails, it has already ended.
        _ = writeln!(watch.stdin.take().ok_or("no pipe to watch")?, "q");
        watch.wait()?;

        for (how, (ours, theirs)) in [("in `watch`", watched?), ("by `check`", checked)] {
            let what = format!("Saved edit to verdict {how}, chapter {chapter}");
            row(
                &what,
                ours,
                "`cargo test` on a one-test insta crate",
                theirs,
                1.5,
            );
        }
    }
    Ok(())
}

/// Reads one whole screen of `watch`, which must be a pass.
fn next_pass(screens: &mut impl BufRead) -> Outcome {
    let mut screen = String::new();
    while !screen.contains("Waiting for a save") && screens.read_line(&mut screen)? > 0 {}
    if !screen.contains("Passed") {
        return Err(format!("`watch` did not pass:\n{screen}").into());
    }
    Ok(())
}

/// `code` with a new statement in its first public function, which must then be compiled again.
fn edited(code: &str, round: u32) -> Outcome<String> {
    let function = code.find("pub fn ").ok_or("no function to edit")?;
    let body = function + code[function..].find('{').ok_or("no body to edit")? + 1;
    let (before, after) = code.split_at(body);
    Ok(format!("{before} std::hint::black_box({round});{after}"))
}
