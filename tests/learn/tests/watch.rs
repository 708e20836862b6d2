//! `watch`, and what happens while a command waits.

mod common;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::time::Duration;

use common::building::{begun, solve};
use common::{Checkout, TWO};

fn watch(checkout: &Checkout, words: &str) -> Child {
    let mut command = checkout.command(words);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.spawn().unwrap()
}

#[track_caller]
fn wait_for(checkout: &Checkout, file: &str) {
    let mut tries = 0..6000;
    while !checkout.root.join(file).exists() {
        tries.next().expect("the file never came");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
#[ignore = "builds a workshop"]
fn watch_sees_a_save_by_renaming_and_obeys_its_keys() {
    let (_turn, checkout) = begun();
    // The first build over kept builds marks every file as changed, which would count as a save.
    checkout.learn("check").says(1, &[]);
    let mut watch = watch(&checkout, "watch");
    let mut lines = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut screen = || {
        lines
            .by_ref()
            .take_while(|line| !line.contains("q quit"))
            .collect::<String>()
    };
    let mut keys = watch.stdin.take().unwrap();

    let first = screen();
    writeln!(keys, "h").unwrap();
    let hint = screen();
    checkout.write(
        "workshop/saving",
        &checkout.read("chapters/chapter02/src/lib.rs"),
    );
    fs::rename(
        checkout.root.join("workshop/saving"),
        checkout.root.join(TWO),
    )
    .unwrap();
    let saved = screen();
    writeln!(keys, "q").unwrap();
    assert!(watch.wait().unwrap().success());
    assert!(
        first.contains("Not started") && hint.contains("Why quadruple?"),
        "{first}{hint}"
    );
    assert!(saved.contains("Passed"), "{saved}");
}

#[test]
#[ignore = "builds a workshop"]
fn a_save_ends_a_check_that_loops() {
    let (_turn, checkout) = begun();
    let body = r#"std::fs::write("../looping", "").unwrap(); loop { std::thread::park() }"#;
    checkout.answer(TWO, "quadruple", body);
    let mut watch = watch(&checkout, "watch --time-limit 120");
    wait_for(&checkout, "workshop/looping");
    checkout.write(TWO, &checkout.read("chapters/chapter02/src/lib.rs"));

    let lines = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let first_verdict = String::from_iter(lines.take_while(|line| !line.contains("q quit")));
    writeln!(watch.stdin.take().unwrap(), "q").unwrap();
    watch.wait().unwrap();
    assert!(first_verdict.contains("Passed"), "{first_verdict}");
}

#[test]
#[ignore = "builds a workshop"]
fn quitting_in_a_build_leaves_nothing_running() {
    let (_turn, checkout) = begun();
    // It holds a lock for as long as it lives.
    let script = r#"fn main() {
        let file = std::fs::File::create("../held").unwrap();
        file.lock().unwrap();
        std::fs::write("../building", "").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(120));
    }"#;
    checkout.write("workshop/chapter02/build.rs", script);
    let mut watch = watch(&checkout, "watch");
    wait_for(&checkout, "workshop/building");
    writeln!(watch.stdin.take().unwrap(), "q").unwrap();
    assert!(watch.wait().unwrap().success());

    let held = File::open(checkout.root.join("workshop/held")).unwrap();
    let is_free = |_| {
        std::thread::sleep(Duration::from_millis(50));
        held.try_lock().is_ok()
    };
    assert!((0..200).any(is_free), "the build lives on");
}

#[test]
#[ignore = "builds a workshop"]
fn a_check_says_that_it_waits_for_another_cargo() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    checkout.learn("check").says(0, &[]);
    let lock = File::open(checkout.root.join("workshop/target/debug/.cargo-lock")).unwrap();
    lock.lock().unwrap();
    let mut check = checkout.command("check");
    let mut check = check
        .env_remove("CARGO_TERM_QUIET")
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(check.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let said = Vec::from_iter(lines.by_ref().take(1));
    drop(lock);
    lines.for_each(drop);
    assert!(check.wait().unwrap().success());
    assert!(said[0].starts_with("Waiting for another cargo"), "{said:?}");
}

#[test]
#[ignore = "builds a workshop"]
#[cfg(unix)]
fn verdicts_go_on_when_the_tool_is_built_again_or_cleaned_away() {
    let (_turn, checkout) = begun();
    checkout.learn("check").says(1, &[]);
    let (built, tool) = (
        env!("CARGO_BIN_EXE_fledgling-learn"),
        checkout.root.join("tool"),
    );
    let build_tool = || {
        _ = fs::remove_file(&tool);
        fs::hard_link(built, &tool).unwrap();
    };
    build_tool();
    let mut watch = std::process::Command::new(&tool);
    watch.arg("watch").current_dir(&checkout.root);
    watch.env("CARGO_MANIFEST_DIR", checkout.root.join("tests/learn"));
    let mut watch = watch
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut screen =
        || String::from_iter(lines.by_ref().take_while(|line| !line.contains("q quit")));

    screen();
    build_tool();
    checkout.answer(TWO, "quadruple", "4 * n");
    let rebuilt = screen();
    fs::remove_file(&tool).unwrap();
    checkout.answer(TWO, "is_big", "n > 100");
    let cleaned = screen();
    writeln!(watch.stdin.take().unwrap(), "q").unwrap();
    watch.wait().unwrap();
    assert!(rebuilt.contains("Not started: step 2"), "{rebuilt}");
    assert!(cleaned.contains("Passed"), "{cleaned}");
}
