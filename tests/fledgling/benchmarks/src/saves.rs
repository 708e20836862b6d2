//! The wait from a saved edit to its verdict.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::Outcome;
use crate::cargo::{cargo, checkout, output, seconds, small_crate};
use crate::timing::{heading, median, row, timed};

pub fn run() -> Outcome {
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
    for (chapter, what, file) in [
        ("chapter01", "chapter 01", "rectangle.rs"),
        ("chapter12", "chapter 12", "collision.rs"),
        ("project2", "project 2", "fox.rs"),
    ] {
        output(&mut learn("start", chapter))?;
        let (solved, learners) = (
            checkout().join("chapters").join(chapter).join("src"),
            workshop.join(chapter).join("src"),
        );
        for source in fs::read_dir(&solved)? {
            let source = source?;
            if source.file_name() != "main.rs" {
                fs::write(learners.join(source.file_name()), fs::read(source.path())?)?;
            }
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
                theirs.push(seconds(cargo(&baseline).arg("test"))?);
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
            let what = format!("Saved edit to verdict {how}, {what}");
            row(
                &what,
                ours,
                "`cargo test` on a one-test insta crate",
                theirs,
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
