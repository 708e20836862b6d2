//! A project that the learner designs: its measurements and its kept runs are theirs.

mod common;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use common::building::{begun, cargo};
use common::{Checkout, ran};
use fledgling_learn::{Course, Id, files_in};
use tempfile::TempDir;

const LIB: &str = "workshop/project1/src/lib.rs";
const LEVEL: &str = "workshop/project1/levels/1.txt";
const RUN: &str = "workshop/project1/runs/level_1.txt";
const ACCEPTED: &str = "workshop/project1/snapshots/measured.snap";
const PENDING: &str = "workshop/project1/snapshots/measured.snap.new";

/// Each press is a hop. The level says how far the goal is, and the save how far the hopper has come.
const GAME: &str = r#"use platform::{App, Canvas, Game, Report, Tick};
const HOP: u32 = 5;
const LEVEL: &str = include_str!("../levels/1.txt");
struct Hopper(u32);
pub fn app() -> App {
    App::with_save("Hop", |_, saved| Ok(Hopper(saved.map_or(0, |it| it.parse().unwrap()))))
}
impl Game for Hopper {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.0 += HOP * u32::from(tick.input().pressed);
    }
    fn draw(&self, _: &mut Canvas) {}
    fn inspect(&self, report: &mut Report) {
        report.value("x", self.0);
        if self.0 >= LEVEL.trim().parse().unwrap() { report.event("won") }
    }
}
"#;

const MILESTONES: &str = r#"
fn hop() -> f64 {
    let options = platform::Options::scripted(0, platform::Script::pressing([1]));
    let mut session = platform::Session::new(project1::app(), options).unwrap();
    session.run_to(1).unwrap();
    session.report().values()[0].1
}
mod hop {
    #[test] fn measurements() {
        let hop = checks::phrase("{length} px", &[&super::hop()]);
        checks::outside::measured(&[("one hop", hop), ("legs", "2".into())]);
    }
    #[test] fn goes_forward() {
        checks::expect("A hop goes forward.", &[], true, || super::hop() > 0.0);
    }
}
mod level {
    #[test] fn is_won() {
        let (rule, mut won) = ("A kept run wins.", false);
        for run in checks::outside::kept_runs() {
            let options = platform::Options::scripted(0, run.script);
            let mut session = platform::Session::new(project1::app(), options).unwrap();
            session.run_to(run.ticks).unwrap();
            won |= session.report().events().contains(&"won");
        }
        checks::expect(rule, &[], true, || won);
    }
}
mod game { #[test] fn plays() { assert!(super::hop() > 0.0) } }
"#;

const STEPS: &str = r#"title = "Hop"
after = 2
own_design = true
[[step]]
name = "hop"
title = "A hop"
task = "Hop."
[[step]]
name = "level"
title = "A level"
task = "Win."
"#;

fn add_the_project(checkout: &Checkout) {
    let manifest = checkout.read("chapters/chapter01/Cargo.toml");
    let manifest = (manifest.replace("chapter01", "project1")).replace(
        "[dependencies]\n",
        "[dependencies]\nplatform.workspace = true\n",
    );
    let with_outside = "checks = { workspace = true, features = [\"outside\"] }";
    let manifest = manifest.replace("checks.workspace = true", with_outside);
    let main = "fn main() -> std::process::ExitCode { platform::run(project1::app()) }\n";
    let starter = "pub fn app() -> platform::App { todo!() }\n";
    let checks = "#[path = \"project1/milestones.rs\"]\nmod milestones;\n";
    let snapshot = "---\nsource: x\n---\none hop  5 px\nlegs     2\n";
    let diff = "@@ + runs/\n@@ + levels/2.txt\n";
    for (path, text) in [
        ("chapters/project1/Cargo.toml", manifest.as_str()),
        ("chapters/project1/assets/kit.txt", "art\n"),
        ("chapters/project1/levels/1.txt", "10\n"),
        ("chapters/project1/levels/2.txt", "2020\n"),
        ("chapters/project1/runs/books.txt", "# --ticks 9\n3, 7\n"),
        ("chapters/project1/snapshots/measured.snap", snapshot),
        ("chapters/project1/src/lib.rs", GAME),
        ("chapters/project1/src/main.rs", main),
        ("tests/project1.rs", checks),
        ("tests/project1/milestones.rs", MILESTONES),
        ("tests/steps/project1/steps.toml", STEPS),
        ("tests/steps/project1/stages/level.diff", diff),
        ("tests/steps/project1/starter/lib.rs", starter),
        ("tests/steps/project1/starter/main.rs", main),
    ] {
        checkout.write(path, text);
    }
}

/// Takes the project out of the checkout that other tests share.
struct Designed {
    checkout: Checkout,
    _turn: File,
}

impl Drop for Designed {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(self.checkout.root.join("tests/steps/project1"));
    }
}

/// A workshop in which the game is written, and no run is kept.
fn designed() -> Designed {
    let (_turn, checkout) = begun();
    let designed = Designed { checkout, _turn };
    let checkout = &designed.checkout;
    add_the_project(checkout);
    checkout.learn("start project1").says(0, &[]);
    checkout.write(LIB, GAME);
    checkout.write(LEVEL, "10\n");
    _ = fs::remove_dir_all(checkout.root.join("workshop/target/last-runs"));
    designed
}

fn files_of(checkout: &Checkout, folder: &str) -> String {
    files_in(&checkout.root.join(folder)).unwrap().join(" ")
}

fn play(checkout: &Checkout, script: &str) {
    checkout.write("played.txt", script);
    let run = "run project1 -- --headless --script played.txt --ticks 10";
    checkout.learn(run).says(0, &[]);
}

#[test]
fn a_learner_gets_none_of_the_references_design_and_loses_none_of_their_own() {
    let home = TempDir::new().unwrap();
    let checkout = &Checkout::within(home.path());
    add_the_project(checkout);
    checkout.learn("start project1").says(0, &[]);
    let given = "Cargo.toml assets/kit.txt src/lib.rs src/main.rs";
    assert_eq!(files_of(checkout, "workshop/project1"), given);

    let own = [LEVEL, RUN, ACCEPTED];
    own.iter().for_each(|file| checkout.write(file, file));
    checkout.write("chapters/project1/levels/1.txt", "30\n");
    checkout.write("chapters/project1/assets/kit.txt", "better art\n");
    checkout.learn("").says(0, &[]);
    let kit = checkout.read("workshop/project1/assets/kit.txt");
    assert_eq!(kit, "better art\n");
    assert_eq!(own.map(|file| checkout.read(file)), own);

    for file in own {
        fs::remove_file(checkout.root.join(file)).unwrap();
    }
    checkout.learn("restore").says(0, &[]);
    assert_eq!(own.map(|file| checkout.read(file)), own);

    checkout.learn("new mine --from project1").says(0, &[]);
    let copied = "Cargo.toml assets/kit.txt levels/1.txt levels/2.txt runs/books.txt \
                  runs/level_1.txt src/lib.rs src/main.rs";
    assert_eq!(files_of(checkout, "workshop/mine"), copied);
    let code = checkout.read("workshop/mine/src/lib.rs");
    assert!(code.contains("App::with_save(\"mine\""), "{code}");

    checkout.learn("reset project1").says(0, &[]);
    assert_eq!(files_of(checkout, "workshop/project1"), given);
    let backed_up = |file: &str| checkout.read(&file.replace("project1", "backups/project1-1"));
    assert_eq!(own.map(backed_up), own);

    checkout.learn("accept").says(2, &["no new measurements"]);
    checkout.learn("accept 1").says(2, &["state its rules"]);
}

#[test]
fn keep_and_accept_say_what_is_so_of_the_project() {
    let home = TempDir::new().unwrap();
    let checkout = &Checkout::within(home.path());
    add_the_project(checkout);
    checkout.learn("start project1").says(0, &[]);
    for (words, advice) in [
        ("keep all-three", "cargo learn keep project1 all_three"),
        ("keep", "cargo learn keep project1 level_2"),
        ("keep project1 3", "cannot be a run's name"),
    ] {
        checkout.learn(words).says(2, &[advice]).lacks("test");
    }
    let mut inside = checkout.command("keep");
    inside.current_dir(checkout.root.join("workshop/project1"));
    ran(&mut inside).says(2, &["project1 has no run to keep yet"]);

    checkout.write(PENDING, "---\nsource: x\n---\nlegs  2\n");
    checkout.learn("accept").says(0, &["Accepted, in"]);
    let again = checkout.learn("accept");
    again.says(0, &["Already accepted", ACCEPTED]);

    checkout.learn("start 1").says(0, &[]);
    let elsewhere = checkout.learn("keep all_three");
    elsewhere.says(2, &["say which game"]).lacks("project1");
}

#[test]
fn stages_answers_and_solutions_carry_levels_and_runs() {
    let home = TempDir::new().unwrap();
    let checkout = &Checkout::within(home.path());
    add_the_project(checkout);
    let steps = "tests/steps/project1";
    for file in ["src/lib.rs", "runs/a.txt", "snapshots/measured.snap"] {
        checkout.write(&format!("{steps}/solutions/whole/{file}"), "");
    }
    let edits = "remove = ['runs/']\n[[edit]]\nfile = 'runs/b.txt'\nnew = '4'\n";
    checkout.write(&format!("{steps}/level.wrong.b.toml"), edits);

    let course = Course::at(&checkout.root).unwrap();
    let project = course.chapter(Id::Project(1)).unwrap();
    let mut answer = project.stage(2).unwrap();
    (project.apply_answer(&mut answer, "level.wrong.b.toml")).unwrap();
    let whole = project.solutions().unwrap().remove(0).1;
    let [first, answer, whole] = [project.stage(1).unwrap(), answer, whole].map(|files| {
        let names = files.into_keys().skip(2);
        Vec::from_iter(names.filter(|name| !name.starts_with("src/")))
    });
    assert_eq!(first, ["levels/1.txt"]);
    assert_eq!(answer, ["levels/1.txt", "levels/2.txt", "runs/b.txt"]);
    assert_eq!(whole, ["runs/a.txt", "snapshots/measured.snap"]);
}

#[test]
#[ignore = "builds a workshop"]
fn measurements_are_shown_and_accepted_and_decide_nothing() {
    let Designed { checkout, .. } = &designed();
    let first = ["A kept run wins.", "measures:\n    one hop  5 px\n"];
    checkout.learn("check").says(1, &first);
    let solution = checkout.learn("solution");
    solution.says(0, &["+ 2020"]).lacks("--ticks");
    checkout.write(RUN, "# --ticks 9\n1, 2\n");
    checkout.learn("check").says(0, &["cargo learn accept"]);
    checkout.learn("accept").says(0, &[ACCEPTED, "5 px"]);
    checkout.learn("").says(0, &[]).lacks("changed since");
    let same = checkout.learn("check");
    same.says(0, &["what you accepted"]).lacks("learn accept");
    assert!(!checkout.root.join(PENDING).exists());

    let workshop = checkout.root.join("workshop");
    let cargo = |words| ran(&mut cargo(&workshop, words));
    cargo("test -p project1 --test project1").says(0, &[]);
    checkout.replace(LIB, "= 5;", "= 6;");
    let changed = "it:\n    one hop  5 px -> 6 px\n  If that";
    checkout.learn("check").says(0, &[changed]);
    let json = [r#""accepted":{"#, r#""one hop":"6 px""#];
    checkout.learn("check --json").says(0, &json);
    let tests = cargo("test -p check_project1");
    tests.says(101, &["+one hop  6 px", "1 failed"]);
    // From here on, what waits is the tool's writing and not insta's.
    checkout.learn("check").says(0, &[]);
    cargo("insta accept").says(0, &["accepted"]);
    checkout.learn("check").says(0, &["what you accepted"]);

    checkout.replace(LIB, "= 6;", "= 0;");
    let wrong = "A hop goes forward.";
    checkout.learn("check").says(1, &[wrong, "6 px -> 0 px"]);
    checkout.learn("accept").says(0, &[]);
    checkout.learn("check").says(1, &[wrong]);
}

#[test]
#[ignore = "builds a workshop"]
fn measurements_are_shown_in_the_learners_language_and_stored_in_english() {
    let Designed { checkout, .. } = &designed();
    let catalogue = r#"msgid "one hop"
        msgstr "一跳"
        msgid "legs"
        msgstr "腿"
        msgid "{length} px"
        msgstr "{length} 像素""#;
    checkout.write("tests/languages/zh-CN/project1.po", catalogue);
    let chinese = |words| checkout.learn(&format!("{words} --lang zh-CN"));
    let table = ["  一跳  5 像素\n", "  腿    2\n"];
    checkout.write(RUN, "# --ticks 9\n1, 2\n");
    chinese("check").says(0, &table);
    chinese("accept").says(0, &table);
    let stored = checkout.read(ACCEPTED);
    assert!(stored.ends_with("one hop  5 px\nlegs     2\n"), "{stored}");

    checkout.learn("").says(0, &[]).lacks("changed since");
    checkout.learn("check").says(0, &["what you accepted"]);
    chinese("check").says(0, &table).lacks("learn accept");
    assert!(!checkout.root.join(PENDING).exists());

    checkout.replace(LIB, "= 5;", "= 6;");
    chinese("check").says(0, &["一跳  5 像素 -> 6 像素\n"]);
    chinese("check --json").says(0, &[r#""one hop":"6 px""#]);
}

#[test]
#[ignore = "builds a workshop"]
fn a_run_is_kept_and_replaced_and_begins_from_its_save() {
    let Designed { checkout, .. } = &designed();
    let keep = "keep project1 level-1";
    checkout.learn(keep).says(2, &["no run to keep yet"]);
    play(checkout, "3\n");
    checkout.learn(keep).says(0, &["no event in this run"]);
    checkout.replace(LIB, "self.0 += ", "assert!(self.0 < 5); self.0 += ");
    checkout.learn(keep).says(0, &["fails or hangs"]);
    checkout.write(LIB, GAME);
    fs::remove_file(checkout.root.join(RUN)).unwrap();
    play(checkout, "saved \"7\"\n3\n");
    let told = [RUN, "to tick 10", "won  3, 4, 5, ... 10 (8 times)"];
    checkout.learn(keep).says(0, &told);
    checkout.learn("check").says(0, &[]);
    let first = checkout.read(RUN);

    checkout.write(LEVEL, "15\r\n");
    checkout.learn("check").says(1, &["A kept run wins."]);
    play(checkout, "1, 3, 5\n");
    let mut inside = checkout.command("keep level_1");
    inside.current_dir(checkout.root.join("workshop/project1"));
    ran(&mut inside).says(0, &["backups/project1-1"]);
    let backup = checkout.read("workshop/backups/project1-1/runs/level_1.txt");
    assert_eq!(backup, first);
    checkout.learn("check").says(0, &[]);

    for (script, fault) in [
        ("1, 3, 5\n", "no comment that gives its length"),
        ("# --ticks 9\nhop\n", "line 2"),
    ] {
        checkout.write(RUN, script);
        let texts = ["runs/level_1.txt", fault];
        checkout.learn("check").says(1, &texts);
    }

    let long = "run project1 -- --headless --ticks 72001";
    checkout.learn(long).says(0, &[]);
    checkout.learn(keep).says(2, &["at most 72000"]);
}

#[test]
#[ignore = "builds a workshop"]
fn watch_accepts_and_keeps_by_its_keys() {
    let Designed { checkout, .. } = &designed();
    play(checkout, "1\n");
    checkout.learn("check").says(1, &["one hop"]);
    let mut command = checkout.command("watch");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut watch = command.spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut keys = watch.stdin.take().unwrap();
    let mut after = |key: &str, wanted: &str| {
        write!(keys, "{key}").unwrap();
        let found = lines.any(|line| line.unwrap().contains(wanted));
        assert!(found, "no {wanted:?} after {key:?}");
    };

    after("", "a accept  k keep");
    after("k\na\n", "what you accepted");
    assert!(!checkout.root.join("workshop/project1/runs").exists());
    play(checkout, "1, 3\n");
    after("k\n", "runs/run_1.txt");
    after("", "Passed");
    writeln!(keys, "q").unwrap();
    assert!(watch.wait().unwrap().success());
}
