//! The verdicts on a learner's code, and what no edit or setting can do to them.

mod common;

use std::fs::{self, File};
use std::path::Path;

use common::building::{begun, cargo, cargo_learn, copy, solve};
use common::{ONE, TWO, ran};

#[test]
#[ignore = "builds a workshop"]
fn the_verdicts_are_told_apart() {
    let (_turn, checkout) = begun();
    checkout.learn("check").says(
        1,
        &[
            "your copy in workshop/chapter02",
            "Not started: step 1",
            "Write quadruple.",
        ],
    );
    for (body, texts) in [
        (
            "\"four\"",
            &[
                "Does not compile",
                "error[E0308]",
                "--> workshop/chapter02/src/lib.rs:7",
            ][..],
        ),
        (
            "800",
            &[
                "Wrong: step 1",
                "n = -5",
                "expected: result = -20",
                "yours:    result = 800",
            ],
        ),
        (
            "println!(\"got {n}\"); n",
            &[
                "lib.rs:6 quadruple",
                "chapter02.md#quadruple",
                "printed:  got 200",
            ],
        ),
        (
            "vec![1][n as usize]",
            &[
                "Panicked: step 1",
                "n = 200",
                "at:       workshop/chapter02/src/lib.rs:7",
            ],
        ),
        (
            "std::process::exit(0)",
            &["Panicked: step 1", "ended before the check did"],
        ),
        (
            "std::hint::black_box(quadruple(std::hint::black_box(n)))",
            &["Panicked: step 1", "stack"],
        ),
        (
            "let mut all = Vec::new(); loop { all.push(std::hint::black_box(vec![0_u8; 1 << 28])) }",
            &["1 GB"],
        ),
        ("4 * n", &["ok 1. About quadruple", "Not started: step 2"]),
    ] {
        checkout.answer(TWO, "quadruple", body);
        let verdict = checkout.learn("check");
        verdict.says(1, texts);
        assert!(
            verdict.1.lines().count() <= 24 && !verdict.1.contains("insta"),
            "{}",
            verdict.1
        );
    }
    checkout.learn("hint").says(0, &["Why is_big?"]);
    solve(&checkout);
    checkout.learn("check").says(0, &["Passed"]);
    let every_hint = ["Why quadruple?", "Code of is_big.", "cargo learn solution"];
    checkout.learn("hint").says(0, &every_hint);
    checkout.write("workshop/.fledgling/progress.toml", "damaged");
    checkout.learn("").says(0, &["rebuilt", "done"]);
    checkout.write("workshop/chapter02/Cargo.toml", "not a manifest");
    checkout
        .learn("check")
        .says(2, &["cargo cannot build", "Cargo.toml"]);
}

#[test]
#[ignore = "builds a workshop"]
fn an_endless_loop_is_stopped_with_its_children() {
    let (_turn, checkout) = begun();
    // The child is the same test again. It holds a lock for as long as it lives.
    let body = r#"
        if std::env::var_os("CHILD").is_none() {
            let mut again = std::process::Command::new(std::env::current_exe().unwrap());
            again.args(std::env::args().skip(1)).env("CHILD", "1").spawn().unwrap();
            loop { println!("still going"); }
        }
        let file = std::fs::File::create("../held").unwrap();
        file.lock_shared().unwrap();
        std::thread::sleep(std::time::Duration::from_secs(120));
        0"#;
    checkout.answer(TWO, "quadruple", body);
    checkout
        .learn("check --time-limit 3")
        .says(1, &["Too slow: step 1", "still going"]);
    File::open(checkout.root.join("workshop/held"))
        .unwrap()
        .try_lock()
        .expect("the child lives on");
}

#[test]
#[ignore = "builds a workshop"]
fn a_panic_in_the_standard_library_names_only_the_learners_code() {
    let (_turn, checkout) = begun();
    let body = "use std::time::Duration; (Duration::ZERO - Duration::from_secs(n as u64)).as_secs() as i32";
    checkout.answer(TWO, "quadruple", body);
    let verdict = checkout.learn("check");
    verdict
        .says(1, &["Panicked", "lib.rs:6 quadruple"])
        .lacks("library/");
}

#[test]
#[ignore = "builds a workshop"]
fn a_step_of_two_functions_points_to_the_one_that_fails() {
    let (_turn, checkout) = begun();
    let (steps, checks) = ("tests/steps/chapter02/steps.toml", "tests/chapter02.rs");
    let list = checkout.read(steps);
    let second = list.rfind("[[step]]").unwrap()..list.rfind("[[step.function]]").unwrap();
    checkout.replace(steps, &list[second], "");
    let tests = "mod game { #[test] fn plays() { assert!(chapter02::is_big(101)); } }
mod quadruple {
    #[test] fn first() {
        assert_eq!(chapter02::quadruple(2), 8);
    }
    #[test] fn second() {
        assert!(chapter02::is_big(101));
    }
}";
    checkout.write(checks, tests);
    for step in ["quadruple", "is_big"] {
        let snapshot = format!("tests/snapshots/chapter02__{step}__cases.snap");
        fs::remove_file(checkout.root.join(snapshot)).unwrap();
    }

    checkout.answer(TWO, "quadruple", "n");
    checkout
        .learn("check")
        .says(1, &["Wrong", "lib.rs:6 quadruple", "is_big (not started)"]);
    checkout.answer(TWO, "quadruple", "4 * n");
    checkout
        .learn("check")
        .says(1, &["Not started: the rest of step 1", "Write is_big."])
        .lacks("lib.rs:6");
    checkout.answer(TWO, "is_big", "n < 0");
    checkout
        .learn("check")
        .says(1, &["Wrong", "lib.rs:11 is_big"])
        .lacks("lib.rs:6");
}

#[test]
#[ignore = "builds a workshop"]
fn hint_and_progress_say_when_only_the_whole_chapter_fails() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    checkout.replace("tests/chapter02.rs", "assert_ne!", "assert_eq!");
    checkout
        .learn("hint")
        .says(0, &["the whole chapter playing does not"]);
    checkout
        .learn("")
        .says(0, &["not the whole chapter", "-> The whole chapter"])
        .lacks("done");
}

#[test]
#[ignore = "builds a workshop"]
fn no_deleted_check_turns_wrong_work_into_a_pass() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    checkout.answer(TWO, "is_big", "true");
    checkout.replace("workshop/chapter02/Cargo.toml", "[[test]]", "[[bench]]");
    checkout.learn("check").says(1, &["Wrong: step 2"]);

    let (path, test) = ("tests/chapter02.rs", "is_big { #[test] fn cases() {");
    let whole = checkout.read(path);
    for (changed, status, text) in [
        (
            "is_big { #[test] #[ignore] fn cases() {",
            1,
            "Wrong: step 2",
        ),
        ("is_big { fn cases() {", 2, "has no tests"),
        (
            "is_big { #[test] fn other() {} fn cases() {",
            2,
            "no test uses",
        ),
        ("is_big { #[test] fn cases() { return;", 2, "does not use"),
    ] {
        checkout.write(path, &whole.replace(test, changed));
        checkout.learn("check").says(status, &[text]);
    }
    checkout.write(path, &whole);
    checkout.commit();
    checkout.replace(path, "-5..150", "0..0");
    checkout.learn("check").says(2, &["have been edited", path]);
}

#[test]
#[ignore = "builds a workshop"]
fn newer_checks_reach_the_workshop() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    checkout.answer(TWO, "is_big", "n > 100 && n < 1000");
    checkout.replace(
        "tests/snapshots/chapter02__is_big__cases.snap",
        "\n",
        "\r\n",
    );
    checkout.learn("check").says(0, &[]);
    checkout.replace("tests/chapter02.rs", "-5..150", "-5..2000");
    checkout.commit();
    checkout.learn("").says(0, &["changed since"]);
    checkout.learn("check").says(1, &["n = 1000"]);
}

#[test]
#[ignore = "builds a workshop"]
fn the_workshop_is_the_learners_to_play_and_to_test() {
    let (_turn, checkout) = begun();
    let workshop = checkout.root.join("workshop");
    assert!(
        !ran(&mut cargo(&workshop, "build"))
            .says(0, &[])
            .1
            .contains("warning")
    );
    solve(&checkout);
    checkout.answer(ONE, "double", "n * 10");
    checkout
        .learn("run -- --headless")
        .says(0, &["20 Some(\"--headless\")"]);

    let test = "#[test]\nfn mine() { insta::assert_snapshot!(chapter02::quadruple(2)); }\n";
    checkout.write("workshop/chapter02/tests/mine.rs", test);
    ran(cargo(&workshop, "test -p chapter02 --test mine").env("INSTA_UPDATE", "always"))
        .says(0, &[]);
    assert!(
        checkout
            .read("workshop/chapter02/tests/snapshots/mine__mine.snap")
            .contains("40")
    );
}

#[test]
#[ignore = "builds a workshop of every real chapter"]
fn the_real_course_passes_in_a_workshop_by_the_alias() {
    let course = fledgling_learn::Course::find().unwrap();
    let last = course.chapter(*course.chapters().last().unwrap()).unwrap();
    let workshop = Path::new(env!("CARGO_TARGET_TMPDIR")).join("real workshop");
    for verb in ["start", "reset"] {
        let words = format!("{verb} {} --workshop", last.name);
        ran(cargo_learn(&course.root.join("tests"), &words).arg(&workshop)).says(0, &[]);
    }
    let inside = workshop.join(&last.name).join("src");
    ran(&mut cargo_learn(&inside, "check")).says(1, &["Not started: step 1"]);
    let usage = format!("Usage: cargo learn run {} -- [FLAGS]", last.id.typed());
    ran(&mut cargo_learn(&inside, "run -- --help")).says(0, &[&usage]);
    copy(&last.reference_folder().join("src"), &inside);
    for id in course.chapters() {
        ran(&mut cargo_learn(&inside, &format!("check {}", id.typed()))).says(0, &["Passed"]);
    }
}

#[test]
#[ignore = "builds a workshop"]
fn the_game_must_compile_too() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    checkout.learn("check").says(0, &[]);
    checkout.write("workshop/chapter02/src/main.rs", "fn main() { nope }");
    checkout
        .learn("check")
        .says(1, &["Does not compile: your chapter 02", "main.rs:1"]);
    checkout
        .learn("")
        .says(0, &["does not compile"])
        .lacks("done");
}

#[test]
#[ignore = "builds a workshop"]
fn the_program_is_built_again_only_after_an_edit_that_could_break_it() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    let main = "workshop/chapter02/src/main.rs";
    let file = format!("chapter02{}", std::env::consts::EXE_SUFFIX);
    let program = checkout.root.join("workshop/target/debug").join(file);
    let library = checkout.read(TWO);
    checkout.write(main, "fn main() { chapter02::mine() }");
    checkout.write(TWO, &format!("{library}\npub fn mine() {{}}\n"));
    checkout.learn("check").says(0, &[]);

    std::fs::remove_file(&program).unwrap();
    checkout.write(TWO, &format!("{library}\n// Why?\npub fn mine() {{}}\n"));
    checkout.answer(TWO, "quadruple", "n + n + n + n");
    checkout.learn("check").says(0, &[]);
    assert!(!program.exists());

    checkout.write(TWO, &library);
    for _ in 0..2 {
        let verdict = checkout.learn("check");
        verdict.says(1, &["Does not compile", "main.rs:1"]);
    }
}

#[test]
#[ignore = "builds a workshop"]
fn a_done_step_gets_its_warnings_and_an_undone_one_none() {
    let (_turn, checkout) = begun();
    checkout.learn("check").says(1, &[]).lacks("warning");
    checkout.answer(TWO, "quadruple", "let spare = 1; 4 * n");
    let verdict = checkout.learn("check");
    verdict
        .says(1, &["warning:  unused variable: `spare`", "lib.rs:7"])
        .lacks("`n`");
    checkout.answer(TWO, "is_big", "true");
    checkout
        .learn("check")
        .says(1, &["Wrong: step 2", "unused variable: `n`"]);
}

#[test]
#[ignore = "builds a workshop"]
fn a_function_is_checked_wherever_it_moves() {
    let (_turn, checkout) = begun();
    checkout.write("workshop/chapter02/src/target/mod.rs", &checkout.read(TWO));
    checkout.write(TWO, "mod target;\npub use target::*;\n");
    let moved = "workshop/chapter02/src/target/mod.rs";
    checkout
        .learn("check")
        .says(1, &["Not started", "src/target/mod.rs:6 quadruple"]);
    checkout.answer(moved, "quadruple", "n");
    checkout.learn("").says(0, &["changed since"]);
    checkout
        .learn("check")
        .says(1, &["Wrong: step 1", "src/target/mod.rs:6 quadruple"]);
    checkout.answer(moved, "quadruple", "4 * n");
    checkout.answer(moved, "is_big", "n > 100");
    checkout.learn("check").says(0, &[]);
    // cargo does not notice a new file by itself.
    checkout.write("workshop/chapter02/src/target.rs", "");
    checkout
        .learn("check")
        .says(1, &["Does not compile", "E0761"]);
}

#[test]
#[ignore = "builds a workshop"]
fn all_verdicts_come_as_lines_of_json() {
    let (_turn, checkout) = begun();
    checkout.learn("start 1").says(0, &[]);
    checkout.answer(ONE, "double", "n + n");
    checkout.answer(TWO, "quadruple", "println!(\"Rule: \\\"小鸟\\\"\"); 800");
    checkout.learn("check --all").says(
        1,
        &["chapter01: Passed", "chapter02: Wrong: step 1", "1 of 2"],
    );

    let output = checkout.command("check --all --json").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let [one, two]: [serde_json::Value; 2] = Vec::from_iter(lines.map(Result::unwrap))
        .try_into()
        .unwrap();
    assert_eq!(
        (&one["name"], &one["verdict"]),
        (&"chapter01".into(), &"passed".into())
    );
    for (key, text) in [
        ("verdict", "wrong"),
        ("step", "quadruple"),
        ("rule", "The rule of quadruple."),
        ("input", "n = -5"),
        ("expected", "result = -20"),
        ("yours", "result = 800"),
    ] {
        assert_eq!(two[key], text, "{two}");
    }
    assert_eq!(two["printed"][0], "Rule: \"小鸟\"");
    assert_eq!(two["code"][0]["line"], 6);
    assert_eq!(two["code"][0].get("state"), None);

    fs::remove_file(
        checkout
            .root
            .join("tests/snapshots/chapter01__double__cases.snap"),
    )
    .unwrap();
    let verdict = checkout.learn("check 1 --json");
    verdict
        .says(
            2,
            &["could_not_check", "is missing", "download Fledgling again"],
        )
        .lacks("git ");
}

#[test]
#[ignore = "builds a workshop, twice"]
fn rustflags_that_deny_warnings_fail_no_step() {
    let (_turn, checkout) = begun();
    checkout.answer(TWO, "quadruple", "let spare = 1; 4 * n");
    let mut check = checkout.command("check");
    ran(check.env("RUSTFLAGS", "-D warnings -Dunused_variables")).says(
        1,
        &[
            "ok 1. About quadruple",
            "Not started: step 2",
            "unused variable: `spare`",
        ],
    );
}

#[test]
#[ignore = "builds a workshop"]
fn a_pass_does_not_count_when_git_cannot_vouch_for_the_checks() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    checkout.commit();
    checkout.learn("check").says(0, &[]);
    checkout.replace("tests/chapter02.rs", "-5..150", "0..0");
    checkout.write(".git/index", "damaged");
    checkout.learn("check").says(2, &["git failed", "index"]);
}

#[test]
#[ignore = "builds a workshop"]
fn a_mistyped_dependency_stops_only_what_needs_it() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    let workshop = checkout.root.join("workshop");
    let manifest = "[package]\nname = \"hop\"\nedition.workspace = true\n[dependencies]\n";
    checkout.write(
        "workshop/hop/src/main.rs",
        "fn main() { print!(\"hopping\") }",
    );
    for line in [
        "chapter99.workspace = true",
        "nope = { path = \"../nope\" }",
        "png = \"99\"",
        "chapter01 = { workspace = true, features = [\"nope\"] }",
    ] {
        checkout.write("workshop/hop/Cargo.toml", &format!("{manifest}{line}\n"));
        checkout
            .learn("check")
            .says(0, &["workshop/hop/Cargo.toml", "left out"]);
        checkout.learn("check").says(0, &[]).lacks("left out");
        ran(&mut cargo(&workshop, "check -p chapter01")).says(0, &[]);
        checkout
            .learn("run hop")
            .says(2, &["cargo cannot build", "hop"]);
    }
    checkout.learn("check").says(0, &["left out"]);
    checkout.write("workshop/hop/Cargo.toml", manifest);
    checkout.learn("run hop").says(0, &["hopping"]);

    checkout.replace("workshop/chapter02/Cargo.toml", "chapter01.", "chapter1.");
    checkout
        .learn("check 1")
        .says(0, &["chapter02/Cargo.toml", "left out"]);
    checkout.learn("check 2").says(2, &["chapter1"]);
}

#[test]
#[ignore = "builds a workshop"]
fn a_game_is_played_from_a_copy_that_no_build_replaces() {
    let (_turn, checkout) = begun();
    let main = "fn main() { print!(\"{}\", std::env::current_exe().unwrap().display()) }";
    checkout.write("workshop/chapter02/src/main.rs", main);
    checkout
        .learn("run")
        .says(0, &["target/playing/1/chapter02"]);
}

#[test]
#[ignore = "builds a workshop"]
fn a_file_that_is_moved_back_is_marked_as_changed_only_once() {
    let (_turn, checkout) = begun();
    solve(&checkout);
    let (file, kept) = (checkout.root.join(TWO), checkout.root.join("kept.rs"));
    fs::copy(&file, &kept).unwrap();
    checkout.answer(TWO, "is_big", "true");
    checkout.learn("check").says(1, &[]);
    fs::rename(&kept, &file).unwrap();
    let times = [(); 3].map(|()| {
        checkout.learn("check").says(0, &[]);
        fs::metadata(&file).unwrap().modified().unwrap()
    });
    assert_eq!(times, [times[0]; 3], "`watch` would take each for a save");
}
