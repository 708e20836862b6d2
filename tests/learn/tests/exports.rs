//! `export --source`, on the real chapters. What is exported is built and played.
//! `book/player/browser/readme.test.js` does the same for pages.

mod common;

use std::fs;
use std::path::Path;

use common::building::cargo;
use common::home::Home;
use common::{ran, real_checkout};

const LIB: &str = "shop/hop/src/lib.rs";

/// The cases share one workshop, since its first build is most of their time.
#[test]
#[ignore = "builds a workshop and a project"]
fn an_export_is_whole_and_private_or_else_refused() {
    let home = Home::new();
    home.learn("new hop").says(0, &[]);
    // As `git init` leaves it.
    home.write("out/.git/HEAD", "ref: refs/heads/main\n");
    home.learn("export hop --source out").says(0, &[]);
    private_files_stay_behind(&home);
    files_keep_their_bytes(&home);
    what_would_not_work_is_refused(&home);
    only_what_an_export_made_is_replaced(&home);
}

fn private_files_stay_behind(home: &Home) {
    let private = [
        "hop/secrets.toml",
        "hop/src/lib.rs.bak",
        "hop/.env",
        "hop/assets/drafts/boss.txt",
        "hop/assets/a.key",
        "hop/diary.txt",
        "chapter01/token.pem",
    ];
    home.write("shop/hop/secrets.toml", "hush");
    home.learn("export hop --source out")
        .says(0, &["secrets.toml"]);
    assert!(home.path("out/secrets.toml").exists());

    for file in private {
        home.write(&format!("shop/{file}"), "hush");
    }
    home.write("shop/hop/assets/public.key", "open");
    home.write(
        "shop/hop/.gitignore",
        "\u{FEFF}secrets.toml\r\n*.key\r\n!public.key",
    );
    home.write("shop/hop/assets/.gitignore", "drafts/");
    home.write(
        "shop/.gitignore",
        home.read("shop/.gitignore") + "*.pem\n/hop/diary.txt\n",
    );
    #[cfg(unix)]
    std::os::unix::fs::symlink("secrets.toml", home.path("shop/hop/link.toml")).unwrap();
    let export = home.learn("export hop --source out");
    export.says(0, &private);
    export.says(
        0,
        &[
            "public.key",
            "lib.rs main.rs",
            "Removed from the last export",
        ],
    );
    let mut unread = vec![home.path("out")];
    while let Some(path) = unread.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => unread.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => assert_ne!(fs::read(&path).unwrap(), b"hush", "{path:?}"),
        }
    }
    assert_eq!(home.read("out/assets/public.key"), "open");
    let ignored = home.read("out/.gitignore");
    assert!(ignored.contains("secrets.toml\r\n*.key\r\n!public.key\n/target/\n"));

    // As PowerShell 5 writes one, and with a comment in GBK.
    for rules in [&b"\xFF\xFEa\0\n\0"[..], b"# \xC4\xF1\nmain.rs\n"] {
        home.write("shop/hop/src/.gitignore", rules);
        home.learn("export hop --source out")
            .says(2, &["src/.gitignore", "UTF-8"]);
    }
    fs::remove_file(home.path("shop/hop/src/.gitignore")).unwrap();
}

fn files_keep_their_bytes(home: &Home) {
    let main = "// ANCHOR: mine\r\nfn run(app: platform::App) -> std::process::ExitCode {\r\n\
        platform::run(app)\r\n}\r\nfn main() -> std::process::ExitCode { run(hop::app()) }\r\n";
    home.write("shop/hop/src/main.rs", main);
    home.write("shop/hop/assets/level.bin", [1, 2, 13, 10, 3, 4]);
    home.write("shop/chapter01/notes.txt", "one\r\ntwo\n");
    home.learn("export hop --source out")
        .says(0, &["notes.txt"]);
    assert_eq!(home.read("out/src/main.rs"), main);
    assert_eq!(home.read("out/parts/chapter01/notes.txt"), "one\r\ntwo\n");
    let level = fs::read(home.path("out/assets/level.bin")).unwrap();
    assert_eq!(level, [1, 2, 13, 10, 3, 4]);
}

fn what_would_not_work_is_refused(home: &Home) {
    let (good, receipt) = (home.read(LIB), home.read("out/.fledgling-export"));
    let full_path = home.path("shop/hop/assets/level.bin");
    let no_crate = tempfile::tempdir().unwrap();
    let far_away = no_crate.path().join("far.key");
    fs::write(&far_away, "hush").unwrap();
    fs::write(no_crate.path().join(".gitignore"), "*.key").unwrap();
    let at_start = "let position =";
    for (code, status, causes) in [
        (
            r#"include_bytes!("../../chapter05/assets/bird_down.png")"#,
            2,
            ["chapter05/assets/bird_down.png", "copy that file"],
        ),
        (
            r#"include_str!("../secrets.toml")"#,
            2,
            ["secrets.toml", "git ignores"],
        ),
        (
            &format!("include_str!({far_away:?})"),
            2,
            ["far.key", "git ignores"],
        ),
        (
            &format!("include_bytes!({full_path:?})"),
            2,
            ["level.bin", "only this computer"],
        ),
        (
            r#"std::fs::read("secrets.toml").expect("no secrets")"#,
            2,
            ["when it is played", "no secrets"],
        ),
        ("nope", 1, ["Does not compile", "shop/hop/src/lib.rs"]),
    ] {
        home.write(
            LIB,
            good.replace(at_start, &format!("_ = {code}; {at_start}")),
        );
        home.learn("export hop --source out").says(status, &causes);
    }
    home.write(LIB, &good);
    let test = r#"const _: &str = include_str!("../diary.txt");"#;
    home.write("shop/hop/tests/mine.rs", test);
    home.learn("export hop --source out")
        .says(2, &["does not build away from the workshop", "diary.txt"]);
    fs::remove_file(home.path("shop/hop/tests/mine.rs")).unwrap();
    assert_eq!(home.read("out/.fledgling-export"), receipt);
    assert_eq!(home.read("out/src/lib.rs"), good);
}

fn only_what_an_export_made_is_replaced(home: &Home) {
    home.write("out/notes.txt", "mine");
    // As git may check it out on Windows.
    home.replace("out/src/lib.rs", "\n", "\r\n");
    home.replace(LIB, "= 4.0", "= 5.0");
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

    home.learn_in("shop/hop/src", &format!("run {flags} ../../../right.txt"))
        .says(0, &[moved]);
    home.learn("run hop -- --headless --screenshot solved.png")
        .says(0, &[])
        .lacks("stands in");
    home.learn("export 12 --source bird").says(0, &[]);

    // As in the README: chapter 01 is begun, and nothing is solved.
    home.learn("start 1").says(0, &[]);
    let standing_in =
        "the book's code stands in for the undone steps 1, 2 and 3 of your chapter 01";
    let is_as_solved =
        |file| fs::read(home.path(file)).unwrap() == fs::read(home.path("solved.png")).unwrap();
    home.learn("run hop -- --headless --screenshot undone.png")
        .says(0, &[standing_in]);
    assert!(is_as_solved("undone.png"));
    home.learn(&format!("run hop {flags} right.txt"))
        .says(0, &[]);
    home.learn("keep hop right").says(0, &["at (344, 164)"]);
    home.learn("export hop --source hop")
        .says(0, &[standing_in]);

    // A step that is written is the learner's, beside those that are not.
    let file = "shop/chapter01/src/rectangle.rs";
    let starter = home.read(file);
    let stub = fledgling_learn::locate(&starter, "fill_rect").unwrap().body;
    home.replace(file, &starter[stub], "{ canvas.pixels[0] = colour }");
    home.learn("run hop -- --headless --screenshot mine.png")
        .says(0, &["undone steps 1 and 2 of"]);
    assert!(!is_as_solved("mine.png"));
    // The book's steps cannot compile beside this.
    home.write(file, format!("{starter}const _: u8 = \"half done\";"));
    home.learn("run hop -- --headless --screenshot whole.png")
        .says(0, &["all of your unfinished chapter 01"]);
    assert!(is_as_solved("whole.png"));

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

    // As git leaves them on Windows.
    for file in [
        "right.rs",
        "scripts/right.txt",
        "snapshots/right__summary.snap",
    ] {
        home.replace(&format!("hop/tests/{file}"), "\n", "\r\n");
    }

    let cargo = |project: &str, words: &str| {
        let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("exports");
        ran(cargo(&home.path(project), words).env("CARGO_TARGET_DIR", builds))
    };
    for (project, tests) in [
        (
            "hop",
            &["the_arrows_move_the_square ... ok", "right ... ok"][..],
        ),
        ("bird", &["overlaps::boxes ... ok"]),
    ] {
        cargo(project, "test --locked")
            .says(0, tests)
            .lacks("warning");
        let checkout = real_checkout().to_string_lossy().replace('\\', "/");
        let tree = cargo(project, "tree");
        tree.says(0, &["parts/platform"])
            .lacks(&format!("{checkout}/chapters"));
    }
    cargo("hop", &format!("run {flags} ../right.txt")).says(0, &[moved]);
    cargo("hop", "run -- --headless --screenshot ../exported.png").says(0, &[]);
    assert!(is_as_solved("exported.png"));
    cargo("hop", "run -- --help").says(0, &["Freeze", "rewind"]);
    let help = cargo("hop", "run --release -- --help");
    help.says(0, &["Usage"]).lacks("Freeze");
    help.lacks("rewind");
}

#[test]
#[ignore = "builds a workshop and a project"]
fn a_game_with_sound_runs_and_its_export_stands_alone() {
    let home = Home::new();
    home.learn("new chirp --from 18").says(0, &[]);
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
    ran(&mut cargo(&home.path("chirp"), features)).says(0, &["platform)[exported,sound]"]);
}
