//! A step in which the learner chooses a struct's fields.

mod common;

use common::{Checkout, ONE};
use fledgling_learn::Course;
use tempfile::TempDir;

const TALLY: &str = "
/// Counts.
#[derive(Debug)]
pub struct Tally {
    count: u32,
}

impl Tally {
    /// The count.
    pub fn get(&self) -> u32 {
        self.count
    }
}
";

const STEP: &str = r#"
[[step]]
name = "tally"
title = "A tally"
hints = []
[[step.type]]
file = "src/lib.rs"
name = "Tally"
task = "Choose the fields."
[[step.function]]
file = "src/lib.rs"
name = "Tally::get"
task = "Give the count."
starter = "0"
"#;

const LIBRARY: &str = "chapters/chapter01/src/lib.rs";

fn checkout() -> (TempDir, Checkout) {
    let folder = TempDir::new().unwrap();
    let checkout = Checkout::within(folder.path());
    for (file, more) in [(LIBRARY, TALLY), ("tests/steps/chapter01/steps.toml", STEP)] {
        checkout.write(file, &(checkout.read(file) + more));
    }
    (folder, checkout)
}

#[test]
fn the_starter_has_no_fields() {
    let (_folder, checkout) = checkout();
    checkout
        .learn("start 1")
        .says(0, &[" Tally\n", " Tally::get\n"]);
    let starter = checkout.read(ONE);
    assert!(starter.contains("pub struct Tally {\n    // Step 2: Choose the fields.\n}"));
    assert!(!starter.contains("count:") && !starter.contains("self.count"));
}

#[test]
fn an_update_keeps_the_learners_fields() {
    let (_folder, checkout) = checkout();
    checkout.learn("start 1").says(0, &[]);
    checkout.answer(ONE, "Tally", "marks: Vec<()>,");
    checkout.replace(LIBRARY, "derive(Debug)", "derive(Clone, Debug)");
    checkout.replace(LIBRARY, "count: u32", "count: u64");
    checkout
        .learn("start 1")
        .says(0, &["Tally, with your edits"]);
    let yours = checkout.read(ONE);
    assert!(yours.contains("derive(Clone, Debug)]\npub struct Tally {\n    marks: Vec<()>,\n}"));
}

#[test]
fn an_edited_method_keeps_the_fields_that_it_uses() {
    let (_folder, checkout) = checkout();
    checkout.learn("start 2").says(0, &[]);
    checkout.replace(ONE, "self.count", "self.count.min(9)");
    checkout.learn("start 1").says(0, &[]);
    let yours = checkout.read(ONE);
    assert!(yours.contains("count: u32") && yours.contains("self.count.min(9)"));
    assert!(yours.contains("Write double"));
}

#[test]
fn a_sample_answer_brings_its_own_fields() {
    let (_folder, checkout) = checkout();
    let answer = "struct Tally(u8);\nimpl Tally { fn get(&self) -> u32 { self.0.into() } }";
    checkout.write("tests/steps/chapter01/tally.right.tuple.rs", answer);
    let chapter = Course::at(&checkout.root).unwrap().chapter(1).unwrap();
    let mut files = chapter.stage(2).unwrap();
    chapter
        .apply_answer(&mut files, "tally.right.tuple.rs")
        .unwrap();
    let source = str::from_utf8(&files["src/lib.rs"]).unwrap();
    assert!(source.contains("pub struct Tally(u8);\n") && source.contains("self.0.into()"));
}
