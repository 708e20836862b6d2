//! A failure is laid on just what causes it, and what is said of other chapters is still true.

mod common;

use std::fs;
use std::path::Path;

use common::building::{begun, cargo_learn, solve};
use common::{ONE, TWO, ran, real_checkout};

#[test]
#[ignore = "builds a workshop"]
fn an_earlier_chapter_is_blamed_only_when_it_is_the_cause() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    checkout.answer(ONE, "double", "n * 3");
    checkout.learn("check").says(
        1,
        &[
            "because of your chapter 01",
            "workshop/chapter01/src/lib.rs:4 double",
        ],
    );
    checkout.learn("hint").says(0, &["cargo learn hint 1"]);
    checkout.answer(TWO, "quadruple", "n * 5");
    checkout
        .learn("check")
        .says(1, &["Wrong: step 1", "your chapter 01 does not pass"]);
    checkout.answer(ONE, "double", "n * two");
    checkout
        .learn("check")
        .says(1, &["Does not compile: your chapter 01"]);
    checkout.answer(ONE, "double", "n + n");
    assert!(
        !checkout
            .learn("check")
            .says(1, &["Wrong: step 1"])
            .1
            .contains("chapter 01")
    );
}

#[test]
#[ignore = "builds a workshop"]
fn a_record_follows_the_chapters_that_it_runs_on() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    checkout.learn("check").says(0, &[]).lacks("unfinished");
    checkout.learn("reset 1").says(0, &[]);
    checkout.learn("start 2").says(0, &[]);
    checkout
        .learn("")
        .says(0, &["changed since", "Chapter 01 is unfinished"]);
    checkout
        .learn("hint")
        .says(0, &["because of your chapter 01"]);
    checkout
        .learn("")
        .says(
            0,
            &["because of your chapter 01", "Next: cargo learn watch 1"],
        )
        .lacks("done");
    checkout.answer(TWO, "quadruple", "4 * n");
    checkout
        .learn("check")
        .says(0, &["Passed", "your unfinished chapter 01"]);
}

#[test]
#[ignore = "builds a workshop"]
fn a_mended_chapter_is_not_called_unfinished() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    checkout.learn("start 1").says(0, &[]);
    checkout.answer(ONE, "double", "n * 3");
    checkout.learn("check 1").says(1, &[]);
    checkout.answer(ONE, "double", "n + n");
    checkout.learn("start 2").says(0, &[]);
    checkout.learn("").says(0, &[]).lacks("unfinished");
    checkout.learn("check 2").says(0, &[]).lacks("unfinished");
}

#[test]
#[ignore = "builds a workshop of real chapters"]
fn every_cause_is_named_and_nothing_else() {
    let workshop = Path::new(env!("CARGO_TARGET_TMPDIR")).join("blame");
    let learn = |words: &str| {
        let words = format!("{words} --workshop");
        ran(cargo_learn(&real_checkout(), &words).arg(&workshop))
    };
    let change = |file: &str, old: &str, new: &str| {
        let source = fs::read_to_string(workshop.join(file)).unwrap();
        assert!(source.contains(old), "{file}");
        fs::write(workshop.join(file), source.replace(old, new)).unwrap();
    };
    for chapter in ["chapter01", "chapter05", "chapter07", "chapter08"] {
        _ = fs::remove_dir_all(workshop.join(chapter));
    }
    learn("start 13").says(0, &[]);

    change(
        "chapter01/src/sketch.rs",
        "(32.0, 24.0)",
        "(32.0, 24.0 + 0.0)",
    );
    change("chapter07/src/wrap.rs", "pub fn", "// Mine.\npub fn");
    change("chapter08/src/bird.rs", "0.25", "0.5");
    let verdict = learn("check 12");
    verdict.says(1, &["because of your chapter 08:", "Bird::new (changed)"]);
    verdict.lacks("chapter01");
    verdict.lacks("chapter07");

    change("chapter01/src/sketch.rs", "24.0 + 0.0", "30.0");
    let verdict = learn("check 12");
    verdict.says(
        1,
        &[
            "because of your chapters 01 and 08:",
            "Each of yours",
            "BIRD_SIZE (changed)",
            "Bird::new (changed)",
        ],
    );
    verdict.lacks("07");

    let [bird, cloud] =
        ["bird_up", "cloud"].map(|it| workshop.join(format!("chapter05/assets/{it}.png")));
    fs::copy(cloud, bird).unwrap();
    let sizes = "chapter05/assets/bird_up.png is 96 x 40 pixels, and must be 32 x 24";
    learn("check 12").says(1, &["Wrong art: in your chapter 05", sizes]);
}
