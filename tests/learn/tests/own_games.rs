//! `new`, `run NAME` and `export --source`, on the real chapters.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::building::cargo;
use common::{Ran, ran, real_checkout};
use tempfile::TempDir;

/// A workshop outside the checkout.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn learn(&self, words: &str) -> Ran {
        let mut command = common::program();
        command
            .args(["--workshop", "shop"])
            .args(words.split_whitespace());
        ran(command.current_dir(&self.0))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    fn replace(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name}");
        fs::write(self.path(name), self.read(name).replace(old, new)).unwrap();
    }

    fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }
}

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
#[ignore = "runs cargo, which may fetch its index"]
fn an_export_replaces_only_what_it_made() {
    let home = Home::new();
    home.learn("new hop").says(0, &[]);
    fs::create_dir(home.path("mine")).unwrap();
    fs::write(home.path("mine/notes.txt"), "mine").unwrap();
    home.learn("export hop").says(2, &["--source DIR"]);
    home.learn("export hop --source mine")
        .says(2, &["did not make"]);
    home.learn("export hop --source mine/notes.txt")
        .says(2, &["is a file"]);
    home.learn("export hop --source shop/hop/out")
        .says(2, &["is inside"]);
    assert_eq!(home.names("mine"), ["notes.txt"]);

    home.learn("export hop --source out").says(0, &[]);
    fs::write(home.path("out/notes.txt"), "mine").unwrap();
    home.replace("shop/hop/src/lib.rs", "= 4.0", "= 5.0");
    home.learn("export hop --source out").says(0, &[]);
    assert!(home.read("out/src/lib.rs").contains("= 5.0") && home.path("out/notes.txt").exists());

    home.replace("out/src/lib.rs", "= 5.0", "= 6.0");
    home.learn("export hop --source out")
        .says(2, &["out/src/lib.rs is not as an export left it"]);
    assert!(home.read("out/src/lib.rs").contains("= 6.0"));
}

#[test]
#[ignore = "builds a workshop and two projects"]
fn a_game_runs_and_its_export_stands_alone() {
    let home = Home::new();
    home.learn("new hop").says(0, &[]);
    home.replace("shop/hop/Cargo.toml", "# chapter12", "chapter12");
    fs::write(home.path("right.txt"), "hold right 1-10").unwrap();
    let flags = "-- --headless --trace --ticks 20 --script";
    let moved = r#""tick":20,"shapes":[{"label":"square","rect":[344,164,32,32]}]"#;
    home.learn(&format!("run hop {flags} right.txt"))
        .says(0, &[moved]);

    home.learn("export hop --source hop").says(0, &[]);
    home.learn("export 12 --source bird").says(0, &[]);
    fs::remove_dir_all(home.path("shop")).unwrap();
    let top = [
        ".fledgling-export",
        ".gitignore",
        "Cargo.lock",
        "Cargo.toml",
        "LICENSE-APACHE",
        "LICENSE-MIT",
        "README.md",
        "parts",
        "src",
        "tests",
    ];
    assert_eq!(home.names("hop"), top);
    assert_eq!(
        home.names("hop/parts"),
        ["chapter01", "chapter03", "chapter04", "platform"]
    );

    let cargo = |project: &str, words: &str| {
        let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("exports");
        ran(cargo(&home.path(project), words).env("CARGO_TARGET_DIR", builds))
    };
    for (project, test) in [
        ("hop", "the_arrows_move_the_square ... ok"),
        ("bird", "overlaps::boxes ... ok"),
    ] {
        cargo(project, "test --locked")
            .says(0, &[test])
            .lacks("warning");
        let checkout = real_checkout().to_string_lossy().replace('\\', "/");
        let tree = cargo(project, "tree");
        tree.says(0, &["parts/platform"])
            .lacks(&format!("{checkout}/chapters"));
    }
    cargo("hop", &format!("run {flags} ../right.txt")).says(0, &[moved]);
    cargo("hop", "run -- --help").says(0, &["Freeze"]);
    cargo("hop", "run --release -- --help")
        .says(0, &["Usage"])
        .lacks("Freeze");
}

#[test]
#[ignore = "builds a workshop and a project"]
fn a_game_with_sound_runs_and_its_export_stands_alone() {
    let home = Home::new();
    home.learn("new chirp --from 18").says(0, &[]);
    // The copy has undone steps, and is silent until they are done.
    let solved = real_checkout().join("chapters/chapter18/src");
    for file in fs::read_dir(solved).unwrap().map(Result::unwrap) {
        if file.file_name() != "main.rs" {
            fs::copy(
                file.path(),
                home.path("shop/chirp/src").join(file.file_name()),
            )
            .unwrap();
        }
    }
    let flags = "-- --headless --press 1 --ticks 20 --wav";
    home.learn(&format!("run chirp {flags} shop.wav"))
        .says(0, &[]);
    let sound = fs::read(home.path("shop.wav")).unwrap();
    assert!(sound[100..].iter().any(|&byte| byte != 0));

    home.learn("export chirp --source chirp").says(0, &[]);
    fs::remove_dir_all(home.path("shop")).unwrap();
    let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("exports");
    let mut run = cargo(
        &home.path("chirp"),
        &format!("run --locked {flags} ../export.wav"),
    );
    ran(run.env("CARGO_TARGET_DIR", builds))
        .says(0, &[])
        .lacks("warning");
    assert!(fs::read(home.path("export.wav")).unwrap() == sound);
    let features = "tree --depth 1 --format {p}[{f}]";
    ran(&mut cargo(&home.path("chirp"), features)).says(0, &["platform)[sound]"]);
}
