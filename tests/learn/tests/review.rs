//! What a pass leaves to the learner, and checks that are in more than one file.

mod common;

use std::fs::File;
use std::path::Path;

use common::Checkout;
use common::building::{begun, solve};

const MODULE: &str = "tests/chapter02/look.rs";

/// Checks of a game with no rules, which can only say what they could not judge.
const LOOK: &str = r#"
use checks::outside::{Bot, Mismatch, Model, Overview, Play, Project, unjudged};
use platform::{App, Canvas, Game, Input, Rect, Report};

struct Dot;

impl Game for Dot {
    fn tick(&mut self, _: &Input) {}
    fn draw(&self, canvas: &mut Canvas) { canvas.pixels.fill(0) }
    fn inspect(&self, report: &mut Report) { report.rect("dot", Rect::new(9.0, 9.0, 9.0, 9.0)) }
}

impl Model for Dot {
    fn tick(&mut self, _: &Input, _: &Report) -> Result<(), Mismatch> { Ok(()) }
    fn inspect(&self, _: &mut Report) {}
}

static PROJECT: Project =
    Project { app: || App::new("Dot", |_| Ok(Dot)), model: || Box::new(Dot), labels: &["dot"] };

#[test]
fn a_doubt() {
    unjudged("Is it round?");
}

#[test]
fn overview() {
    unjudged("Is it round?");
    let mut overview = Overview::default();
    overview.add(&Play::new(&PROJECT, 0, Bot::scripted("no input", "", 0)), "a dot");
    overview.finish("if it is pretty");
}
"#;

fn with_a_module() -> (File, Checkout) {
    let (turn, checkout) = begun();
    solve(&checkout);
    let manifest = "chapters/chapter02/Cargo.toml";
    checkout.replace(
        manifest,
        "checks.workspace = true",
        "checks = { workspace = true, features = [\"outside\"] }\nplatform.workspace = true",
    );
    let checks = checkout.read("tests/chapter02.rs");
    checkout.write(
        "tests/chapter02.rs",
        &(checks + "#[path = \"chapter02/look.rs\"]\nmod look;\n"),
    );
    checkout.write(MODULE, LOOK);
    (turn, checkout)
}

#[test]
#[ignore = "builds a workshop"]
fn a_pass_says_what_was_not_judged_and_names_a_picture() {
    let (_turn, checkout) = with_a_module();
    let picture = "workshop/target/pictures/chapter02__look__overview.png";
    let doubts = "  not sure: Is it round?\n  not sure: No check can read";
    let last = format!("in red:\n  picture:  {picture}\n");
    let ran = checkout.learn("check");
    ran.says(0, &["Passed", doubts, &last]);
    assert_eq!(ran.1.matches("Is it round?").count(), 1, "{}", ran.1);

    let output = checkout.command("check --json").output().unwrap();
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let question = "No check can read your words and numbers, or tell if it is pretty. See for \
                    yourself, with the boxes that you report in red:";
    let doubts = serde_json::json!(["Is it round?", question]);
    assert_eq!(json["unjudged"], doubts);
    let path = Path::new(json["picture"].as_str().unwrap());
    assert!(
        path.is_absolute() && path.ends_with(picture) && path.is_file(),
        "{json}"
    );

    checkout.answer(common::TWO, "is_big", "n > 7");
    checkout
        .learn("check")
        .says(1, &["Wrong"])
        .lacks("not sure");
}

#[test]
#[ignore = "builds a workshop"]
fn a_module_of_the_checks_counts_as_the_checks_do() {
    let (_turn, checkout) = with_a_module();
    checkout.commit();
    checkout.learn("check").says(0, &[]);
    checkout.learn("").says(0, &[]).lacks("changed since");

    checkout.replace(MODULE, "pretty", "plain");
    checkout.learn("").says(0, &["changed since"]);
    checkout
        .learn("check")
        .says(2, &["have been edited", MODULE]);
}
