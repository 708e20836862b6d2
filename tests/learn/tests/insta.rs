//! The checks are insta tests, and no use of insta passes wrong work. These need `cargo insta`.

mod common;

use std::fs::File;
use std::time::SystemTime;

use common::building::{begun, cargo, solve};
use common::{Ran, TWO, ran};

const SNAPSHOT: &str = "tests/snapshots/chapter02__quadruple__cases.snap";
/// Only the row that differs has a sign.
const DIFF: &[&str] = &[
    "│ n     result",
    "│-200   800",
    "│+200   600",
    "accepting cannot pass this",
];

#[track_caller]
fn one_is_pending(list: Ran) {
    list.says(0, &["quadruple__cases.snap"]);
    assert_eq!(list.1.lines().count(), 1, "{}", list.1);
}

#[test]
#[ignore = "builds a workshop"]
fn a_workshop_shows_the_diff_and_accepting_it_changes_nothing() {
    let (_turn, checkout) = begun();
    let (workshop, stored) = (checkout.root.join("workshop"), checkout.read(SNAPSHOT));
    let cargo = |words| ran(&mut cargo(&workshop, words));
    // One that waits in the checkout is none of the workshop's business.
    checkout.write(&format!("{SNAPSHOT}.new"), &stored.replace("800", "1"));
    solve(&checkout);
    checkout.answer(TWO, "quadruple", "3 * n");

    cargo("test -p chapter02").says(101, DIFF);
    one_is_pending(cargo("insta pending-snapshots --as-json"));
    cargo("insta accept").says(0, &["accepted"]);
    cargo("test -p chapter02").says(101, DIFF);
    cargo("insta test --accept --unreferenced delete").says(1, &["yours:    result = 600"]);
    checkout.learn("check").says(1, &["Wrong: step 1"]);

    solve(&checkout);
    cargo("insta test").says(0, &["no snapshots to review"]);
    assert_eq!(checkout.read(SNAPSHOT), stored);
    assert_eq!(
        checkout.read(&format!("{SNAPSHOT}.new")),
        stored.replace("800", "1")
    );
    std::fs::remove_file(checkout.root.join(format!("{SNAPSHOT}.new"))).unwrap();
}

#[test]
#[ignore = "builds a checkout"]
fn the_checkout_shows_the_diff_and_accepting_it_passes_nothing() {
    let (_turn, checkout) = begun();
    let cargo = |words| ran(&mut cargo(&checkout.root, words));
    checkout.answer("chapters/chapter02/src/lib.rs", "quadruple", "3 * n");

    cargo("test -p chapter02").says(101, DIFF);
    one_is_pending(cargo("insta pending-snapshots --as-json"));
    cargo("insta accept").says(0, &["accepted"]);
    assert!(checkout.read(SNAPSHOT).contains("200   600"));
    cargo("test -p chapter02")
        .says(101, &["expected: result = 800"])
        .lacks("│+");
}

#[test]
#[ignore = "builds a workshop"]
fn no_setting_turns_wrong_work_into_a_pass() {
    let (_turn, checkout) = begun();
    let (snapshot, workshop) = (
        "tests/snapshots/chapter02__is_big__cases.snap",
        checkout.root.join("workshop"),
    );
    solve(&checkout);
    checkout.learn("check").says(0, &[]);
    ran(&mut cargo(&workshop, "test -p chapter02")).says(0, &["is_big::cases ... ok"]);

    // Moved into place with an old time, as from a backup.
    checkout.answer(TWO, "is_big", "n < 100");
    File::options()
        .append(true)
        .open(checkout.root.join(TWO))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    checkout.replace(snapshot, "yes", "no");
    let edited = checkout.read(snapshot);
    for (mut command, status) in [
        (checkout.command("check"), 1),
        (cargo(&workshop, "test -p chapter02"), 101),
    ] {
        command
            .env("INSTA_UPDATE", "always")
            .env("INSTA_FORCE_PASS", "1")
            .env("INSTA_FORCE_UPDATE", "1");
        ran(command.env("CARGO_TARGET_DIR", checkout.root.join("target")))
            .says(status, &["expected: result = yes"]);
    }
    solve(&checkout);
    ran(&mut cargo(&workshop, "test -p chapter02")).says(101, &[snapshot]);
    ran(cargo(&workshop, "test -p chapter02").env("INSTA_UPDATE", "always")).says(0, &[]);
    checkout.learn("check").says(2, &["not whole", snapshot]);
    assert_eq!(checkout.read(snapshot), edited);
}
