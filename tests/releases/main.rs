//! What was made with release 1, commit 62f3d33, still works. Never make these fixtures again.
//!
//! | Fixture | Holds |
//! |---|---|
//! | `traces.tar.gz` | One script, and 1,100 ticks of each chapter playing it |
//! | `workshop.tar.gz` | Every step solved in other words than the reference's, with notes, a test and `Debug` added |
//! | `game/` | An outside game, with a test of its own |

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use fledgling_learn::{Course, locate};
use fledgling_project_tests::{Finished, Sandbox, json_lines, nearly_same, root};

fn unpack(fixture: &str, folder: &Path) {
    let file = File::open(root().join("tests/releases/1").join(fixture)).unwrap();
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(file));
    archive.set_preserve_mtime(false);
    archive.unpack(folder).unwrap();
}

#[test]
fn every_trace_is_the_same() {
    let sandbox = Sandbox::default();
    unpack("traces.tar.gz", &sandbox.path(""));
    for number in 1..=17 {
        let name = format!("chapter{number:02}");
        let flags = "--headless --trace --script traces/flight.txt --ticks 1100";
        let (now, then) = (
            sandbox.run(&name, flags).stdout,
            sandbox.read(&format!("traces/{name}.jsonl")),
        );
        assert_eq!(now.lines().count(), 1101, "{name}");
        for (now, then) in now.lines().zip(then.lines()) {
            // They were made with glibc's `sin` and `cos`.
            if cfg!(all(target_os = "linux", target_env = "gnu")) {
                assert_eq!(now, then, "{name}");
            } else {
                assert!(nearly_same(now, then), "{name}:\n{now}\n{then}");
            }
        }
    }
}

/// Makes `to` a copy of `from`. A file that is already the same keeps its time, and so its build.
fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        if fs::read(from).ok() != fs::read(to).ok() {
            fs::copy(from, to).unwrap();
        }
    } else if !from.ends_with("node_modules") {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(to).unwrap().map(Result::unwrap) {
            if !from.join(entry.file_name()).exists() {
                _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    }
}

/// A copy of this checkout with the old workshop in it. Only builds are kept from the last time.
fn checkout_with_old_workshop() -> PathBuf {
    let checkout = Path::new(env!("CARGO_TARGET_TMPDIR")).join("[2026] release 1");
    fs::create_dir_all(&checkout).unwrap();
    for part in [
        ".cargo",
        "Cargo.lock",
        "Cargo.toml",
        "book",
        "chapters",
        "tests",
    ] {
        copy(&root().join(part), &checkout.join(part));
    }
    let (workshop, builds) = (checkout.join("workshop"), checkout.join("builds"));
    _ = fs::rename(workshop.join("target"), &builds);
    _ = fs::remove_dir_all(&workshop);
    unpack("workshop.tar.gz", &checkout);
    _ = fs::rename(&builds, workshop.join("target"));
    checkout
}

#[track_caller]
fn cargo(folder: &Path, words: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(words.split_whitespace()).current_dir(folder);
    let finished = Finished::from(cargo.env_remove("CARGO_TARGET_DIR").output().unwrap());
    assert_eq!(
        finished.code,
        Some(0),
        "{}{}",
        finished.stdout,
        finished.stderr
    );
    finished.stdout
}

/// Lines that have changed since release 1, in files whose parts later chapters import.
const CHANGED_LINES: [(&str, &str); 6] = [
    ("chapter13/src/lib.rs", "pub use item::"),
    ("chapter16/src/lib.rs", "pub use gnat::"),
    ("chapter17/src/lib.rs", "pub use score::"),
    ("chapter17/src/loot.rs", "Supply::new(SHIELD"),
    ("chapter17/src/score.rs", "pub score:"),
    ("chapter17/src/screens.rs", "title: Image::from_png"),
];
const MARK: &str = "/* mine */ ";

fn edit_where_the_checkout_has_changed(workshop: &Path) {
    for (file, line) in CHANGED_LINES {
        let source = fs::read_to_string(workshop.join(file)).unwrap();
        assert!(source.contains(line), "{file}");
        let edited = source.replacen(line, &format!("{MARK}{line}"), 1);
        fs::write(workshop.join(file), edited).unwrap();
    }
}

#[test]
#[ignore = "builds `cargo learn`, and a workshop of every chapter"]
fn the_workshop_opens_with_every_edit_and_passes() {
    let (checkout, before) = (checkout_with_old_workshop(), Sandbox::default());
    unpack("workshop.tar.gz", &before.path(""));
    edit_where_the_checkout_has_changed(&checkout.join("workshop"));
    let status = cargo(&checkout, "learn");
    assert!(!status.contains("0 of"), "the progress is lost:\n{status}");

    let workshop = checkout.join("workshop");
    let now = |file: &str| fs::read_to_string(workshop.join(file)).unwrap();
    let then = |file: &str| before.read(&format!("workshop/{file}"));
    let course = Course::at(&checkout).unwrap();
    for number in 1..=17 {
        let chapter = course.chapter(number).unwrap();
        for function in chapter.functions() {
            let file = format!("{}/{}", chapter.name, function.file);
            let [now, then] = [now(&file), then(&file)]
                .map(|source| source[locate(&source, &function.name).unwrap().body].to_string());
            assert_eq!(now, then, "{file}");
        }
    }
    for (file, edit) in [
        ("chapter05/src/wings.rs", "/// My own notes."),
        ("chapter08/src/bird.rs", "bird at {} going {}"),
        ("chapter08/tests/my_flight.rs", "assert_snapshot!"),
        ("chapter10/src/gap.rs", "#[derive(Debug, Clone"),
        ("chapter15/src/area.rs", "/// My own notes."),
    ] {
        let [now, then] = [now(file), then(file)].map(|source| source.matches(edit).count());
        assert!(now == then && then > 0, "{file}");
    }

    for (file, _) in CHANGED_LINES {
        assert!(now(file).contains(MARK), "{file}");
    }
    assert!(workshop.join("newer/chapter17/src/lib.rs").is_file());

    // From inside, where its alias named the place that the checkout had then.
    let inside = workshop.join("chapter08/src");
    let verdicts = json_lines(&cargo(&inside, "learn check --all --json"));
    assert_eq!(verdicts.len(), 17);
    assert!(verdicts.iter().all(|line| line["verdict"] == "passed"));
    assert!(cargo(&inside, "test").contains("test result: ok. 1 passed"));

    // Each later chapter builds on it, and passes as it comes.
    cargo(&inside, "learn new later");
    assert!(course.numbers.contains(&19));
    for number in course.numbers.iter().filter(|&&number| number > 17) {
        let verdict = json_lines(&cargo(&inside, &format!("learn check {number} --json")));
        assert_eq!(verdict[0]["verdict"], "passed", "chapter {number}");
    }
}
