//! A workshop that can be built. Such tests share one build folder, so they take turns.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use super::{Checkout, LANGUAGE, QUIET, TWO, real_checkout};

pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        // The copy outlasts a test run, and the course may have lost a file since.
        for entry in fs::read_dir(to).unwrap().map(Result::unwrap) {
            if !from.join(entry.file_name()).exists() {
                _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else if fs::read(from).ok() != fs::read(to).ok() {
        fs::write(to, fs::read(from).unwrap()).unwrap();
    }
}

/// A new workshop at chapter 02, on the real platform and check helpers. Only builds are kept.
pub fn begun() -> (File, Checkout) {
    let parent = Path::new(env!("CARGO_TARGET_TMPDIR")).join("learn");
    fs::create_dir_all(&parent).unwrap();
    let turn = File::create(parent.join("lock")).unwrap();
    turn.lock().unwrap();

    let checkout = Checkout::within(&parent);
    for path in ["chapters/platform", "tests/checks", "Cargo.lock"] {
        copy(&real_checkout().join(path), &checkout.root.join(path));
    }
    let (workshop, builds) = (checkout.root.join("workshop"), parent.join("builds"));
    _ = fs::rename(workshop.join("target"), &builds);
    _ = fs::remove_dir_all(&workshop);
    _ = fs::remove_dir_all(checkout.root.join(".git"));
    checkout.learn("start 2").says(0, &[]);
    _ = fs::rename(&builds, workshop.join("target"));
    (turn, checkout)
}

pub fn solve(checkout: &Checkout) {
    checkout.answer(TWO, "quadruple", "double(n) + double(n)");
    checkout.answer(TWO, "is_big", "100 < n");
}

pub fn cargo(folder: &Path, words: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(words.split_whitespace())
        .current_dir(folder)
        .env(LANGUAGE, "en")
        .env_remove("CI");
    cargo
}

/// `cargo learn` by its alias, as a learner starts it.
pub fn cargo_learn(folder: &Path, words: &str) -> Command {
    let mut learn = cargo(folder, &format!("learn {words}"));
    learn.env(QUIET, "true");
    learn
}
