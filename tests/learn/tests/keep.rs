//! `keep`, and the last run that `run` leaves for it. `exports.rs` sends a kept test along.

mod common;

use std::collections::BTreeMap;
use std::fs;

use common::building::{begun, cargo};
use common::home::Home;
use common::{Checkout, Ran, ran};

const LIB: &str = "workshop/hop/src/lib.rs";
const MANIFEST: &str = "workshop/hop/Cargo.toml";
const PLAY: &str = "run hop -- --headless --press 3,7 --ticks 10";

/// The line of the game that a case replaces.
const MORE: &str = "// More rules.";

const GAME: &str = r#"
use platform::{App, Canvas, Game, Report, Tick};

#[derive(Default)]
struct Hopper {
    ticks: u32,
    height: u32,
    has_hopped: bool,
}

pub fn app() -> App {
    App::new("Hop", |_| Ok(Hopper::default()))
}

impl Game for Hopper {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        self.has_hopped = tick.input().pressed;
        self.height += 5 * u32::from(self.has_hopped);
        // More rules.
    }

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, report: &mut Report) {
        report.value("height", self.height);
        if self.has_hopped {
            report.event("hopped");
        }
    }
}
"#;

const MAIN: &str = "fn main() -> std::process::ExitCode { platform::run(hop::app()) }\n";

/// A workshop with a game that needs only the platform.
fn with_a_game() -> (fs::File, Checkout) {
    let (turn, checkout) = begun();
    checkout.write(
        MANIFEST,
        "[package]\nname = \"hop\"\nedition.workspace = true\n\n\
         [dependencies]\nplatform.workspace = true\n\n[dev-dependencies]\ninsta.workspace = true\n",
    );
    checkout.write(LIB, GAME);
    checkout.write("workshop/hop/src/main.rs", MAIN);
    _ = fs::remove_dir_all(checkout.root.join("workshop/target/last-runs"));
    (turn, checkout)
}

/// Every file and folder of the game.
fn contents(checkout: &Checkout) -> BTreeMap<std::path::PathBuf, Option<Vec<u8>>> {
    let entries = walkdir::WalkDir::new(checkout.root.join("workshop/hop")).into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    BTreeMap::from_iter(paths.map(|path| (path.clone(), fs::read(path).ok())))
}

#[track_caller]
fn is_refused(checkout: &Checkout, words: &str, status: i32, texts: &[&str]) {
    let before = contents(checkout);
    checkout.learn(words).says(status, texts);
    assert_eq!(contents(checkout), before);
}

fn cargo_test(checkout: &Checkout, test: &str) -> Ran {
    let folder = checkout.root.join("workshop/hop");
    let mut cargo = cargo(&folder, &format!("test --test {test}"));
    ran(cargo.env("CARGO_TARGET_DIR", checkout.root.join("workshop/target")))
}

#[test]
fn a_command_that_lacks_something_is_told_what() {
    let home = Home::new();
    home.learn("new hop").says(0, &["cargo learn watch hop"]);
    for (words, cause) in [
        ("keep", "say which game"),
        ("keep win", "say which game"),
        (
            "keep hop",
            "give the test a name, as in: cargo learn keep hop ",
        ),
        ("keep hop level 2", "one word"),
        ("keep win hop", "Your games: hop"),
        ("keep 12 win", "cargo learn new my-copy --from 12"),
        ("keep project2", "--from project2"),
        ("keep hop win", "no run to keep yet"),
        ("keep hop ../win", "cannot be a test's name"),
        ("keep hop 2", "cannot be a test's name"),
        ("keep hop 第二关", "cannot be a test's name"),
        ("keep hop loop", "as in: loop_run"),
        ("keep hop NUL", "is reserved"),
        ("keep hop Play", "taken by shop/hop/tests/play.rs"),
    ] {
        home.learn(words).says(2, &[cause]);
    }
    home.learn_in("shop/hop/src", "keep win")
        .says(2, &["hop has no run to keep yet"]);
    assert_eq!(home.names("shop/hop/tests"), ["play.rs"]);
}

#[test]
fn a_name_is_taken_by_any_file_that_a_test_of_that_name_could_have() {
    let home = Home::new();
    home.learn("new hop").says(0, &[]);
    for (file, name) in [
        ("Level-1.rs", "level_1"),
        ("boss/main.rs", "boss"),
        ("scripts/WIN.txt", "win"),
        ("snapshots/lose__summary.snap", "lose.rs"),
    ] {
        home.write(&format!("shop/hop/tests/{file}"), "");
        home.learn(&format!("keep hop {name}"))
            .says(2, &["is taken"]);
    }
    let manifest = home.read("shop/hop/Cargo.toml");
    let target = "[[test]]\nname = \"far\"\npath = \"src/far.rs\"\n";
    home.write("shop/hop/Cargo.toml", manifest + target);
    home.learn("keep hop far")
        .says(2, &["taken by shop/hop/Cargo.toml"]);
}

#[test]
fn a_new_game_can_keep_a_run_and_has_none_from_a_namesake() {
    let home = Home::new();
    home.learn("start 1").says(0, &[]);
    home.write("shop/target/last-runs/bird.txt", "10\nseed 0\n");
    home.learn("new bird --from 17").says(0, &[]);
    home.learn("keep bird win").says(2, &["no run to keep yet"]);
    let manifest: toml::Table = home.read("shop/bird/Cargo.toml").parse().unwrap();
    assert!(manifest["dev-dependencies"].get("insta").is_some());
}

#[test]
#[ignore = "builds a workshop"]
fn a_kept_test_passes_until_the_game_changes() {
    let (_turn, checkout) = with_a_game();
    checkout.write("workshop/hop/examples/other.rs", MAIN);
    checkout.learn(PLAY).says(0, &[]);
    // Neither of these is a run of the game.
    for words in ["--example other -- --headless", "-- --help"] {
        checkout.learn(&format!("run hop {words}")).says(0, &[]);
    }
    let files = [
        "workshop/hop/tests/level_2.rs",
        "workshop/hop/tests/scripts/level_2.txt",
        "workshop/hop/tests/snapshots/level_2__summary.snap",
    ];
    checkout
        .learn("keep hop Level-2")
        .says(0, &["hopped  3, 7", "After tick 10", "height  10"])
        .says(0, &files)
        .lacks("has changed");
    cargo_test(&checkout, "level_2")
        .says(0, &["level_2 ... ok"])
        .lacks("warning");
    is_refused(&checkout, "keep hop level_2", 2, &["is taken"]);

    checkout.replace(LIB, "5 *", "6 *");
    cargo_test(&checkout, "level_2").says(101, &["height  12"]);
    // The new code has opened, but has played no run.
    checkout.learn("run hop -- --help").says(0, &[]);
    checkout
        .learn("keep hop hop")
        .says(0, &["code has changed", "height  12"]);

    // Its library gets another name, and the run is opened part of the way through a script.
    checkout.write(
        MANIFEST,
        &(checkout.read(MANIFEST) + "[lib]\nname = \"rules\"\n"),
    );
    checkout.replace("workshop/hop/src/main.rs", "hop::", "rules::");
    let seek = format!("run hop -- --headless --script {} --seek 5", files[1]);
    checkout.learn(&seek).says(0, &[]);
    let mut inside = checkout.command("keep half");
    ran(inside.current_dir(checkout.root.join("workshop/hop/src")))
        .says(0, &["hopped  3\n", "After tick 5"])
        .lacks("has changed");
}

#[test]
#[ignore = "builds a workshop"]
fn a_run_that_would_make_no_good_test_leaves_nothing_behind() {
    let (_turn, checkout) = with_a_game();
    let with_rule = |rule: &str| checkout.write(LIB, &GAME.replace(MORE, rule));
    with_rule("assert!(self.ticks < 8, \"fell over\");");
    checkout.learn(PLAY).says(101, &["fell over"]);
    is_refused(&checkout, "keep hop win", 2, &["fell over", "lib.rs"]);

    checkout.write(
        LIB,
        &GAME.replace("Canvas) {}", "Canvas) { panic!(\"no paint\") }"),
    );
    is_refused(&checkout, "keep hop win", 2, &["no paint"]);
    with_rule("loop { std::thread::park() }");
    is_refused(&checkout, "keep hop win --time-limit 1", 2, &["endless"]);
    with_rule("std::process::exit(0)");
    is_refused(&checkout, "keep hop win", 2, &["ends its program"]);
    with_rule("mistake");
    is_refused(&checkout, "keep hop win", 1, &["Does not compile"]);

    // The first is gone by the last tick, and the second is the same within a process.
    for height in [
        "if self.ticks == 4 { std::time::UNIX_EPOCH.elapsed().unwrap().subsec_nanos() } else { 0 }",
        "std::process::id()",
    ] {
        with_rule(&format!("self.height = {height};"));
        let causes = ["another run", "clock", "seed", "HashMap"];
        is_refused(&checkout, "keep hop win", 2, &causes);
    }

    checkout.write(LIB, &GAME.replace("pub fn app", "pub fn game"));
    checkout.replace("workshop/hop/src/main.rs", "app()", "game()");
    is_refused(&checkout, "keep hop win", 2, &["`pub fn app() -> App`"]);
    checkout.replace(MANIFEST, "insta.workspace = true", "");
    is_refused(&checkout, "keep hop win", 2, &["insta.workspace = true"]);
}

#[test]
#[ignore = "builds a workshop"]
fn a_run_is_not_kept_if_it_needs_the_books_code_for_an_undone_step() {
    let (_turn, checkout) = with_a_game();
    checkout.replace(
        MANIFEST,
        "platform.",
        "chapter02.workspace = true\nplatform.",
    );
    let rule = "self.height = chapter02::quadruple(self.ticks as i32) as u32;";
    checkout.replace(LIB, MORE, rule);
    checkout.learn(PLAY).says(0, &["stands in"]);
    is_refused(&checkout, "keep hop win", 2, &["unfinished chapter 02"]);
    // The other step is still undone, and the run does not need it.
    checkout.answer(common::TWO, "quadruple", "4 * n");
    checkout.learn("keep hop win").says(0, &["height  40"]);
}

#[cfg(unix)]
mod ctrl_c {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};

    use super::*;

    /// Starts a command as a shell does, and presses Ctrl-C once `file` is there.
    fn interrupt(checkout: &Checkout, words: &str, file: &str) {
        let mut command = checkout.command(words);
        command.process_group(0).stdout(Stdio::null());
        let mut learn = command.stderr(Stdio::null()).spawn().unwrap();
        while !checkout.root.join(file).exists() {
            assert_eq!(learn.try_wait().unwrap(), None, "{file} never came");
            std::thread::sleep(Duration::from_millis(5));
        }
        let group = Pid::from_child(&learn);
        kill_process_group(group, Signal::INT).unwrap();
        assert_eq!(learn.wait().unwrap().code(), Some(130));
        assert!(test_kill_process_group(group).is_err(), "the game goes on");
    }

    #[test]
    #[ignore = "builds a workshop"]
    fn ends_a_run_that_can_be_kept_and_a_keep_that_leaves_nothing() {
        let (_turn, checkout) = with_a_game();
        let slow = r#"if std::env::args().any(|word| word == "--headless") {
            std::fs::write("playing", "").unwrap();
            std::thread::sleep(std::time::Duration::from_millis(100));
        }"#;
        _ = fs::remove_file(checkout.root.join("playing"));
        checkout.replace(LIB, MORE, slow);
        interrupt(&checkout, "run hop -- --headless --press 1", "playing");

        let before = contents(&checkout);
        interrupt(&checkout, "keep hop win", "workshop/hop/tests/win.rs");
        assert_eq!(contents(&checkout), before);
        checkout.learn("keep hop win").says(0, &["hopped  1\n"]);

        fs::remove_file(checkout.root.join("playing")).unwrap();
        checkout.replace(LIB, "from_millis(100)", "from_secs(100)");
        interrupt(&checkout, "run hop -- --headless", "playing");
    }
}
