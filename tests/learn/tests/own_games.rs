//! `new`, and what `run` and `export` say before they build, on the real chapters.

mod common;

use std::fs;

use common::home::Home;

#[test]
fn a_name_that_cannot_be_used_is_refused_with_its_reason() {
    let home = Home::new();
    for name in ["9lives", "../out", "小鸟", "a.b", &"a".repeat(65)] {
        home.learn(&format!("new {name}"))
            .says(2, &["not a crate's name"]);
    }
    for name in [
        "fn",
        "std",
        "Target",
        "backups",
        "chapter99",
        "project7",
        "check01",
        "CON",
        "platform",
        "rand",
        "libc",
    ] {
        home.learn(&format!("new {name}")).says(2, &["is reserved"]);
    }
    home.learn("new").says(2, &["give a name"]);
    home.learn("new hop --from 99")
        .says(2, &["no chapter `99`"]);
    assert!(!home.path("shop").exists());

    home.learn("new sky-hop").says(0, &["shop/sky-hop"]);
    for name in ["sky-hop", "Sky_Hop"] {
        home.learn(&format!("new {name}")).says(2, &["is taken"]);
    }
    home.learn("run hop").says(2, &["Your games: sky-hop"]);
    home.learn("")
        .says(0, &["Your own games: sky-hop", "Next: cargo learn start 1"]);
}

#[test]
fn a_copy_has_the_learners_work_and_nothing_touches_it() {
    let home = Home::new();
    home.learn("start 8").says(0, &[]);
    home.replace("shop/chapter08/src/bird.rs", "0.25", "0.125");
    home.learn("new moon --from 8")
        .says(0, &["a copy of your chapter 08"]);
    home.learn("reset 8").says(0, &[]);
    home.learn("reset moon").says(2, &["your own game"]);
    assert!(home.read("shop/moon/src/bird.rs").contains("0.125"));
    assert!(
        home.read("shop/moon/src/lib.rs")
            .contains("App::new(\"moon\"")
    );
    assert!(!home.read("shop/moon/Cargo.toml").contains("checks"));
}

#[test]
fn a_broken_game_is_left_out_of_the_workspace() {
    let home = Home::new();
    home.learn("new hop").says(0, &[]);
    assert!(home.read("shop/Cargo.toml").contains("\"hop\""));
    home.replace("shop/hop/Cargo.toml", "[package]", "[package");
    home.learn("run hop")
        .says(2, &["hop/Cargo.toml is not valid TOML"]);
    assert!(!home.read("shop/Cargo.toml").contains("\"hop\""));
}

#[test]
fn a_copy_is_byte_for_byte_and_has_working_code() {
    let home = Home::new();
    home.learn("start 8").says(0, &[]);
    home.write("shop/chapter08/assets/level.bin", [1, 2, 13, 10, 3, 4]);
    home.write("shop/chapter08/.gitignore", "secrets.toml\r\n");
    let bird = home.read("shop/chapter08/src/bird.rs");
    let fall = fledgling_learn::locate(&bird, "Bird::fall").unwrap().body;
    home.replace("shop/chapter08/src/bird.rs", &bird[fall], "{ mine() }");
    let steps = fledgling_learn::Course::find()
        .unwrap()
        .chapter(8)
        .unwrap()
        .steps
        .len();
    let others = Vec::from_iter((2..steps).map(|step| step.to_string())).join(", ");
    let note = format!("stands in for the undone steps {others} and {steps} of your chapter 08");
    home.learn("new moon --from 8").says(0, &[&note]);
    let level = fs::read(home.path("shop/moon/assets/level.bin")).unwrap();
    assert_eq!(level, [1, 2, 13, 10, 3, 4]);
    assert_eq!(home.read("shop/moon/.gitignore"), "secrets.toml\r\n");
    let copy = home.read("shop/moon/src/bird.rs");
    assert!(copy.contains("{ mine() }") && !copy.contains("// Step "));
    assert!(
        home.read("shop/chapter08/src/bird.rs")
            .contains("// Step 2")
    );

    home.learn("new fox --from project2")
        .says(0, &["a copy of the book's project 2"]);
    home.learn("start project2").says(0, &[]);
    home.learn("new vixen --from project2")
        .says(0, &["stands in for the undone milestones 1, 2"]);
    for game in ["fox", "vixen"] {
        assert!(home.path(&format!("shop/{game}/src/obstacle.rs")).is_file());
    }
}

#[test]
fn each_new_game_has_an_id_of_its_own() {
    let id = |words: &str| {
        let home = Home::new();
        home.learn(words).says(0, &[]);
        let main = home.read("shop/my-game/src/main.rs");
        assert_eq!(main.matches(".id(").count(), 1, "{main}");
        main.split('"').nth(1).unwrap().to_string()
    };
    let ids = ["new my-game", "new my-game", "new my-game --from 17"].map(id);
    assert!(ids.iter().all(|id| id.starts_with("my-game-")), "{ids:?}");
    assert_eq!(std::collections::BTreeSet::from(ids).len(), 3);
}

#[test]
fn a_chapter_with_undone_steps_is_not_exported() {
    let home = Home::new();
    home.learn("start 17").says(0, &[]);
    for how in ["--web out", "--source out"] {
        home.learn(&format!("export 17 {how}")).says(
            2,
            &[
                "Chapter 17",
                "step 1, ",
                "step 4, ",
                "new my-copy --from 17",
            ],
        );
    }
    home.learn("start 1").says(0, &[]);
    home.learn("export 12 --web out")
        .says(2, &["Chapter 01", "step 1, ", "cargo learn watch 1"]);
    home.learn("start project1").says(0, &[]);
    home.learn("export project1 --web out")
        .says(2, &["milestone 1, "]);
    assert!(!home.path("out").exists());
}

#[test]
fn an_export_goes_nowhere_that_it_would_do_harm() {
    let home = Home::new();
    home.learn("new hop").says(0, &[]);
    home.write("mine/notes.txt", "mine");
    for (how, cause) in [
        ("", "--source DIR"),
        ("--source mine", "did not make"),
        ("--source mine/notes.txt", "is a file"),
        ("--source shop/hop/out", "is inside a workshop"),
        ("--source shop/project2", "is inside a workshop"),
        ("--source shop/backups/out", "is inside a workshop"),
        ("--web shop/project2", "the workshop needs"),
        ("--web shop/project2/hop.html", "the workshop needs"),
    ] {
        home.learn(&format!("export hop {how}")).says(2, &[cause]);
    }
    assert_eq!(home.names("mine"), ["notes.txt"]);
    assert!(!home.path("shop/project2").exists());
}

#[test]
fn the_advice_for_a_misplaced_flag_names_the_game() {
    let home = Home::new();
    home.learn("new cave").says(0, &[]);
    for words in ["run cave --watch", "run --seed 3 cave", "run --seed=3 cave"] {
        home.learn(words)
            .says(2, &["cargo learn run cave --workshop shop -- --help"]);
    }
    home.learn_in("shop/cave/src", "run --watch")
        .says(2, &["no flag `--watch`", "cargo learn run cave -- --help"]);
}
