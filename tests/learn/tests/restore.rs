//! `restore`, after git or the learner has deleted files.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use common::building::cargo_learn;
use common::{Checkout, ONE, TWO, ran};
use tempfile::TempDir;

const GAME: &str = "workshop/hop/src/main.rs";

/// A workshop with an answer, a backup and a game, which a command has seen.
fn worked_on() -> (TempDir, Checkout) {
    let folder = TempDir::new().unwrap();
    let checkout = Checkout::within(folder.path());
    checkout.commit();
    work_in(&checkout);
    (folder, checkout)
}

fn work_in(checkout: &Checkout) {
    checkout.learn("start 2").says(0, &[]);
    checkout.answer(TWO, "is_big", "first_try()");
    checkout.learn("reset 2").says(0, &[]);
    checkout.answer(TWO, "is_big", "mine()");
    checkout.write("workshop/hop/Cargo.toml", "[package]\nname = \"hop\"\n");
    checkout.write(GAME, "fn main() {}\r\n");
    checkout.write("workshop/hop/.gitignore", "secret\n");
    checkout.write("workshop/hop/secret", "hush");
    checkout.learn("hint").says(0, &["Hint 1"]).lacks("missing");
}

/// Every file of the workshop, but for its repository.
fn everything(checkout: &Checkout) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut files, mut unread) = (BTreeMap::new(), vec![checkout.root.join("workshop")]);
    while let Some(path) = unread.pop() {
        match fs::read_dir(&path) {
            Ok(_) if path.ends_with(".git") => {}
            Ok(entries) => unread.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => _ = files.insert(path.clone(), fs::read(path).unwrap()),
        }
    }
    files
}

fn remove(checkout: &Checkout, path: &str) {
    let path = checkout.root.join(path);
    fs::remove_file(&path)
        .or_else(|_| fs::remove_dir_all(&path))
        .unwrap();
}

#[test]
#[ignore = "runs git"]
fn all_comes_back_after_any_git_clean() {
    for clean in [
        "-C workshop clean -fd",
        "-C workshop clean -xfd",
        "clean -xffd",
    ] {
        let (_folder, checkout) = worked_on();
        let before = everything(&checkout);
        checkout.git(clean);
        assert!(!checkout.root.join(TWO).exists());
        for command in ["", "check"] {
            let said = checkout.learn(command).1;
            assert!(said.contains("cargo learn restore"), "{clean}: {said}");
        }
        checkout
            .learn("restore")
            .says(0, &["chapter02 (3 files)", "hop (", "backups"]);
        assert!(everything(&checkout) == before, "{clean}");
        checkout.learn("hint").says(0, &["Hint 2"]).lacks("missing");
        checkout.learn("restore").says(0, &["No file"]);
    }
}

#[test]
#[ignore = "runs git"]
fn a_download_with_no_history_and_a_workshop_elsewhere_are_as_safe() {
    let folder = TempDir::new().unwrap();
    let checkout = Checkout::within(folder.path());
    work_in(&checkout);
    checkout.git("-C workshop clean -xfd");
    checkout.learn("start 1").says(2, &["cargo learn restore"]);
    checkout.learn("restore").says(0, &[]);
    assert!(checkout.read(TWO).contains("mine()"));

    let two = "../apart/chapter02/src/lib.rs";
    checkout.learn("start 2 --workshop ../apart").says(0, &[]);
    checkout.answer(two, "is_big", "apart()");
    checkout.git("-C ../apart init -q");
    checkout.git("-C ../apart clean -xfd");
    checkout
        .learn("check --workshop ../apart")
        .says(2, &["cargo learn restore --workshop"]);
    checkout.learn("restore --workshop ../apart").says(0, &[]);
    assert!(checkout.read(two).contains("apart()"));
}

#[test]
#[ignore = "runs git"]
fn a_clean_that_takes_only_the_newest_chapter_stops_the_next_command() {
    let folder = TempDir::new().unwrap();
    let checkout = Checkout::within(folder.path());
    checkout.learn("start 1").says(0, &[]);
    checkout.git("-C workshop add -A");
    checkout.git("-C workshop commit -qm one");
    work_in(&checkout);
    let before = everything(&checkout);
    checkout.git("-C workshop clean -fd");
    checkout.learn("start 2").says(2, &["cargo learn restore"]);
    checkout.learn("restore").says(0, &[]);
    assert!(everything(&checkout) == before);
}

#[test]
#[ignore = "runs git"]
fn edits_that_git_throws_away_are_among_the_earlier_versions() {
    let (_folder, checkout) = worked_on();
    checkout.git("-C workshop add -A");
    checkout.git("-C workshop commit -qm mine");
    checkout.answer(TWO, "is_big", "seen()");
    checkout.learn("").says(0, &[]);
    checkout.answer(TWO, "is_big", "never_seen()");
    checkout.git("-C workshop reset -q --hard");

    let restore = checkout.learn("restore");
    restore.says(0, &["No file", "chapter02/src/lib.rs"]);
    let newest = restore
        .1
        .split("are in ")
        .nth(1)
        .unwrap()
        .split(":\n")
        .next()
        .unwrap();
    let lost = checkout.read(&format!("{newest}/chapter02/src/lib.rs"));
    assert!(lost.contains("never_seen()"), "{lost}");
    let versions = fs::read_dir(checkout.root.join(newest).join("..")).unwrap();
    let read = |folder: &Path| fs::read_to_string(folder.join("chapter02/src/lib.rs")).ok();
    let versions = String::from_iter(versions.filter_map(|it| read(&it.unwrap().path())));
    assert!(versions.contains(" seen()"));
    assert!(checkout.read(TWO).contains("mine()"));
}

fn unversioned() -> (TempDir, Checkout) {
    let folder = TempDir::new().unwrap();
    let checkout = Checkout::within(folder.path());
    work_in(&checkout);
    (folder, checkout)
}

#[test]
fn a_loss_is_told_once_and_nothing_is_overwritten() {
    let (_folder, checkout) = unversioned();
    remove(&checkout, "workshop/hop");
    checkout
        .learn("")
        .says(0, &["4 files", "cargo learn restore"]);
    checkout.learn("").says(0, &[]).lacks("restore");
    checkout.write(GAME, "newer");
    checkout.answer(TWO, "is_big", "newer()");
    checkout
        .learn("restore")
        .says(0, &["hop/secret", "workshop/backups/restored-1"]);
    assert_eq!(checkout.read(GAME), "newer");
    assert!(checkout.read(TWO).contains("newer()"));
    let set_aside = checkout.read("workshop/backups/restored-1/hop/src/main.rs");
    assert_eq!(set_aside, "fn main() {}\r\n");
    assert!(checkout.read("workshop/Cargo.toml").contains("\"hop\""));
}

#[test]
fn an_older_loss_waits_for_another_restore() {
    let (_folder, checkout) = unversioned();
    remove(&checkout, "workshop/hop/secret");
    checkout
        .learn("")
        .says(0, &["workshop/hop/secret has gone"]);
    remove(&checkout, GAME);
    checkout
        .learn("restore")
        .says(0, &["hop/src/main.rs", "once more", "hop/secret"]);
    assert!(!checkout.root.join("workshop/hop/secret").exists());
    checkout.learn("restore").says(0, &["hop/secret"]);
    assert_eq!(checkout.read("workshop/hop/secret"), "hush");
}

#[test]
fn a_move_a_reset_and_an_editors_litter_are_no_loss() {
    let (_folder, checkout) = unversioned();
    checkout.write("workshop/hop/src/.main.rs.swp", "swap");
    checkout.write("workshop/chapter02/tests/mine.rs", "my test");
    checkout.learn("reset 2").says(0, &[]);
    remove(&checkout, "workshop/hop/src/.main.rs.swp");
    // A folder takes the name of the file.
    remove(&checkout, "workshop/hop/secret");
    checkout.write("workshop/hop/secret/moved", "hush");
    checkout.learn("").says(0, &[]).lacks("note");
    checkout.learn("restore").says(0, &["No file"]);
}

#[test]
fn only_start_puts_a_starter_in_the_place_of_lost_work() {
    let (_folder, checkout) = unversioned();
    remove(&checkout, "workshop/chapter01");
    remove(&checkout, "workshop/chapter02");
    for _ in 0..2 {
        checkout
            .learn("")
            .says(2, &["cargo learn restore", "cargo learn start 2"]);
    }
    checkout.learn("start 2").says(0, &["your copy is new"]);
    checkout.learn("restore").says(0, &["backups/restored-1"]);
    let set_aside = checkout.read("workshop/backups/restored-1/chapter02/src/lib.rs");
    assert!(set_aside.contains("mine()") && checkout.read(ONE).contains("n * 2"));
}

#[test]
#[ignore = "runs git"]
fn a_deleted_workshop_can_be_begun_afresh() {
    let (_folder, checkout) = worked_on();
    remove(&checkout, "workshop");
    checkout.learn("start 1").says(0, &["cargo learn restore"]);
    checkout.learn("start 2").says(0, &[]).lacks("restore");
    checkout
        .learn("")
        .says(0, &["0 of 2 steps"])
        .lacks("own games");
    checkout.learn("restore").says(0, &["hop"]);
    assert_eq!(checkout.read(GAME), "fn main() {}\r\n");
}

#[test]
#[ignore = "builds the launcher and the tool"]
fn the_alias_works_inside_a_workshop_that_cargo_cannot_load() {
    let workshop = Path::new(env!("CARGO_TARGET_TMPDIR")).join("broken workshop");
    _ = fs::remove_dir_all(&workshop);
    ran(common::program()
        .args(["start", "2", "--workshop"])
        .arg(&workshop))
    .says(0, &[]);
    fs::write(workshop.join("chapter01/notes.txt"), "mine").unwrap();
    ran(&mut cargo_learn(&workshop, "")).says(0, &[]);
    fs::remove_dir_all(workshop.join("chapter01")).unwrap();
    ran(&mut cargo_learn(&workshop.join("chapter02/src"), "restore")).says(0, &["notes.txt"]);
}
