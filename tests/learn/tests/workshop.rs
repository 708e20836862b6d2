//! The commands that need no build, and above all that they lose nothing.

mod common;

use std::fs;
use std::process::{Command, Stdio};

use common::{Checkout, ONE, TWO, ran};
use tempfile::TempDir;

fn fresh() -> (TempDir, Checkout) {
    let folder = TempDir::new().unwrap();
    let checkout = Checkout::within(folder.path());
    (folder, checkout)
}

/// A workshop at chapter 02, with the learner's own answer to the second step.
fn begun() -> (TempDir, Checkout) {
    let (folder, checkout) = fresh();
    checkout
        .learn("start 2")
        .says(0, &["workshop/chapter02/src/lib.rs:6 quadruple"]);
    checkout.answer(TWO, "is_big", "mine()");
    (folder, checkout)
}

#[test]
fn start_solves_earlier_chapters_and_undoes_this_one() {
    let (_folder, checkout) = begun();
    assert!(checkout.read(ONE).contains("n * 2") && !checkout.read(ONE).contains("ANCHOR"));
    assert!(
        checkout
            .read(TWO)
            .contains("{\n    // Step 1: Write quadruple.\n    0\n}")
    );
    checkout.learn("").says(
        0,
        &[
            "came solved",
            "not checked yet",
            "Next: cargo learn watch 2",
        ],
    );
    checkout.learn("reset 2").says(0, &[]);
    checkout.learn("").says(0, &["0 of 2 steps"]);
}

#[test]
fn a_chapter_has_many_names_and_a_wrong_call_is_named() {
    let (_folder, checkout) = fresh();
    checkout.learn("").says(0, &["Next: cargo learn start 1"]);
    checkout
        .learn("check")
        .says(2, &["no workshop", "cargo learn start 1"]);
    assert!(!checkout.root.join("workshop").exists());
    for name in ["1", "01", "chapter01"] {
        checkout
            .learn(&format!("start {name}"))
            .says(0, &["Chapter 01"]);
    }
    for (call, complaint) in [
        ("check 2", "cargo learn start 2"),
        ("start 3", "01 to 02"),
        ("start 99999999999999999999", "no chapter"),
        ("reset", "which chapter"),
        ("chek", "unknown command `chek`"),
        ("check --fast", "`--fast`"),
        ("check 1 2", "does not take `2`"),
        ("run --headless", "after `--`"),
        ("check --workshop", "needs a value"),
        ("check --time-limit 0", "whole seconds"),
        ("check 1 --all", "not both"),
        ("book --port 70000", "1 to 65535"),
    ] {
        checkout.learn(call).says(2, &[complaint]);
    }
}

#[test]
fn start_keeps_edits_in_any_order() {
    let (_folder, checkout) = begun();
    checkout.replace(ONE, "Doubling", "My notes");
    let two = checkout.read(TWO);
    checkout.learn("start 1").says(0, &["later chapters"]);
    assert!(checkout.read(ONE).contains("My notes") && checkout.read(ONE).contains("Write double"));
    checkout.answer(ONE, "double", "n * 2");
    let one = checkout.read(ONE);
    for call in ["start 2", "start 1", "start 2"] {
        checkout.learn(call).says(0, &["as you left it"]);
        assert_eq!(
            (checkout.read(ONE), checkout.read(TWO)),
            (one.clone(), two.clone())
        );
    }
}

#[test]
fn start_keeps_a_step_rewritten_in_a_solved_chapter() {
    let (_folder, checkout) = begun();
    checkout.answer(ONE, "double", "n << 1");
    checkout
        .learn("start 1")
        .says(0, &["double, with your edits"]);
    assert!(checkout.read(ONE).contains("n << 1"));
}

#[test]
fn start_puts_back_what_was_deleted() {
    let (_folder, checkout) = begun();
    fs::remove_file(checkout.root.join("workshop/chapter02/src/main.rs")).unwrap();
    fs::remove_dir_all(checkout.root.join("workshop/chapter01")).unwrap();
    checkout.learn("start 2").says(0, &["Put back"]);
    assert!(checkout.read(ONE).contains("n * 2") && checkout.read(TWO).contains("mine()"));
}

#[test]
fn each_reset_has_a_backup_of_its_own() {
    let (_folder, checkout) = begun();
    checkout.write("workshop/chapter02/tests/mine.rs", "my test");
    checkout
        .learn("reset 2")
        .says(0, &["workshop/backups/chapter02-1"]);
    assert!(checkout.read(TWO).contains("Write is_big"));
    assert!(
        !checkout
            .root
            .join("workshop/chapter02/tests/mine.rs")
            .exists()
    );
    checkout
        .learn("reset 2")
        .says(0, &["workshop/backups/chapter02-2"]);
    assert!(
        checkout
            .read("workshop/backups/chapter02-1/src/lib.rs")
            .contains("mine()")
    );
    assert_eq!(
        checkout.read("workshop/backups/chapter02-1/tests/mine.rs"),
        "my test"
    );
}

#[test]
fn a_reset_that_cannot_back_up_changes_nothing() {
    let (_folder, checkout) = begun();
    checkout.write("workshop/backups", "a file in the way");
    checkout.learn("reset 2").says(2, &["backups"]);
    assert!(checkout.read(TWO).contains("mine()"));
}

/// With no room to write, the first write ends the program, as a kill would.
#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_files_whole() {
    let (_folder, checkout) = begun();
    let before = checkout.read(TWO);
    checkout.replace("chapters/chapter02/src/lib.rs", "Growing", "Growth");
    for script in [
        "ulimit -f 0; exec \"$0\" reset 2",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" reset 2",
    ] {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, env!("CARGO_BIN_EXE_fledgling-learn")])
            .current_dir(&checkout.root);
        let output = shell
            .env("CARGO_MANIFEST_DIR", &checkout.root)
            .env(common::LANGUAGE, "en")
            .output()
            .unwrap();
        assert!(!output.status.success());
        assert_eq!(checkout.read(TWO), before);
    }
    checkout.learn("").says(0, &["kept your edits"]);
}

#[test]
fn commands_at_once_take_turns() {
    let (_folder, checkout) = fresh();
    let at_once = |calls: [&str; 4]| {
        let start = |call| {
            checkout
                .command(call)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        };
        for mut child in calls.map(start) {
            assert!(child.wait().unwrap().success());
        }
    };
    at_once(["start 2", "start 1", "start 2", "start 1"]);
    checkout.answer(TWO, "is_big", "mine()");
    at_once(["reset 2"; 4]);
    assert!(
        checkout
            .read("workshop/backups/chapter02-1/src/lib.rs")
            .contains("mine()")
    );
    assert_eq!(
        checkout.read("workshop/backups/chapter02-4/src/lib.rs"),
        checkout.read(TWO)
    );
}

#[test]
fn a_newer_checkout_reaches_the_workshop_round_the_edits() {
    let (_folder, checkout) = begun();
    checkout.write("workshop/chapter02/assets/bird.png", "my art");
    checkout.replace("chapters/chapter01/src/lib.rs", "n * 2", "2 * n");
    checkout.replace(
        "chapters/chapter02/src/lib.rs",
        "Over a hundred",
        "More than 100",
    );
    checkout.replace("tests/steps/chapter02/steps.toml", "Write", "Now write");
    checkout.replace(
        "chapters/chapter02/Cargo.toml",
        "[dependencies]\n",
        "[dependencies]\npng.workspace = true\n",
    );
    checkout.write("chapters/chapter02/src/scene.rs", "// new");
    fs::remove_file(checkout.root.join("chapters/chapter02/src/main.rs")).unwrap();

    checkout.learn("").says(0, &["kept your edits"]);
    assert!(checkout.read(ONE).contains("2 * n"));
    for text in ["mine()", "More than 100", "Now write quadruple"] {
        assert!(checkout.read(TWO).contains(text), "{text}");
    }
    assert!(
        checkout
            .read("workshop/chapter02/Cargo.toml")
            .contains("png")
    );
    assert_eq!(checkout.read("workshop/chapter02/src/scene.rs"), "// new");
    assert_eq!(
        checkout.read("workshop/chapter02/assets/bird.png"),
        "my art"
    );
    assert!(
        !checkout
            .root
            .join("workshop/chapter02/src/main.rs")
            .exists()
    );
}

#[test]
fn a_clash_leaves_the_learners_file_alone() {
    let (_folder, checkout) = begun();
    checkout.replace(TWO, "Growing", "Mine");
    let before = checkout.read(TWO);
    checkout.replace("chapters/chapter02/src/lib.rs", "Growing", "Theirs");
    checkout
        .learn("")
        .says(0, &["workshop/newer/chapter02/src/lib.rs"]);
    assert_eq!(checkout.read(TWO), before);
    assert!(
        checkout
            .read("workshop/newer/chapter02/src/lib.rs")
            .contains("Theirs")
    );
}

#[test]
fn crlf_gives_the_same_starter_and_is_kept_in_the_learners_files() {
    let (_folder, checkout) = begun();
    let (_other, windows) = fresh();
    for path in [
        "Cargo.toml",
        "chapters/chapter02/Cargo.toml",
        "chapters/chapter02/src/lib.rs",
        "tests/steps/chapter02/steps.toml",
    ] {
        windows.replace(path, "\n", "\r\n");
    }
    windows.learn("start 2").says(0, &[]);
    windows.answer(TWO, "is_big", "mine()");
    for path in [TWO, "workshop/chapter02/Cargo.toml"] {
        assert_eq!(windows.read(path), checkout.read(path));
    }
    windows.replace(TWO, "\n", "\r\n");
    windows.replace("chapters/chapter02/src/lib.rs", "Growing", "Growth");
    windows.learn("").says(0, &[]);
    assert_eq!(
        windows.read(TWO),
        checkout
            .read(TWO)
            .replace("Growing", "Growth")
            .replace('\n', "\r\n")
    );
}

#[test]
fn git_neither_sees_nor_cleans_the_workshop() {
    if Command::new("git").arg("--version").output().is_err() {
        return eprintln!("git is not installed, so there is nothing to guard against");
    }
    let (_folder, checkout) = fresh();
    checkout.commit();
    checkout.learn("start 2").says(0, &[]);
    assert_eq!(checkout.git("status --porcelain"), "");
    checkout.git("clean -xfd");
    assert!(checkout.read(TWO).contains("Write is_big"));
}

#[test]
fn a_folder_that_is_not_a_workshop_is_refused() {
    let (_folder, checkout) = fresh();
    checkout.write("workshop/notes.txt", "mine");
    checkout.learn("start 1").says(2, &["did not make"]);
    assert_eq!(
        fs::read_dir(checkout.root.join("workshop"))
            .unwrap()
            .count(),
        1
    );
    checkout
        .learn("start 1 --workshop workshop/notes.txt")
        .says(2, &["notes.txt"]);
    checkout
        .learn("start 1 --workshop chapters/mine")
        .says(2, &["cannot be inside"]);
}

#[test]
fn a_workshop_elsewhere_is_found_by_flag_and_from_inside() {
    let (folder, checkout) = fresh();
    checkout
        .learn("start 2 --workshop ../elsewhere")
        .says(0, &["cargo learn check 2 --workshop"]);
    assert!(!checkout.root.join("workshop").exists());
    let inside = folder.path().join("elsewhere/chapter01/src");
    ran(checkout.command("hint").current_dir(inside)).says(0, &["Why quadruple?"]);
}

#[test]
fn a_damaged_progress_file_is_rebuilt_and_a_newer_format_is_refused() {
    let (_folder, checkout) = begun();
    for damage in [
        "",
        "\0\0\0",
        "format = 1\ncurrent = 77",
        "format = 1\ncurrent = 2\n[chapter02]\npassed = -1",
    ] {
        checkout.write("workshop/.fledgling/progress.toml", damage);
        checkout.learn("hint").says(0, &["rebuilt", "Chapter 02"]);
    }
    checkout.write("workshop/.fledgling/format", "2");
    checkout.learn("reset 2").says(2, &["format 2", "git pull"]);
    assert!(checkout.read(TWO).contains("mine()"));
}

#[test]
fn hints_come_one_at_a_time_and_then_the_solution() {
    let (_folder, checkout) = begun();
    assert!(
        !checkout
            .learn("hint")
            .says(0, &["Why quadruple?"])
            .1
            .contains("Idea")
    );
    assert!(
        !checkout
            .learn("hint")
            .says(0, &["Idea of quadruple"])
            .1
            .contains("Code")
    );
    for _ in 0..2 {
        checkout.learn("hint").says(
            0,
            &["Hint 3 of 3", "Code of quadruple", "cargo learn solution 2"],
        );
    }
    let solution = checkout.learn("solution");
    solution.says(0, &["// Step 1: Write quadruple. |     double(double(n))"]);
    assert!(!solution.1.contains("n > 100") && !solution.1.contains('\u{1b}'));
}

#[test]
fn a_missing_mdbook_is_explained() {
    let (_folder, checkout) = fresh();
    ran(checkout.command("book --build").env("PATH", "")).says(2, &["cargo install mdbook"]);
}

#[test]
fn a_solution_too_wide_for_two_columns_is_stacked() {
    let (_folder, checkout) = begun();
    checkout.answer(TWO, "quadruple", &format!("0 // {}", "long ".repeat(12)));
    checkout
        .learn("solution")
        .says(0, &["\n  reference\n"])
        .lacks(" | ");
}

#[test]
fn the_current_folder_is_named_in_words() {
    let (_folder, checkout) = begun();
    ran(checkout
        .command("")
        .current_dir(checkout.root.join("workshop")))
    .says(0, &["Your workshop is in this folder"]);
}

#[test]
fn the_workshop_is_optimised_without_the_slow_last_pass() {
    let (_folder, checkout) = begun();
    let manifest: toml::Table = checkout.read("workshop/Cargo.toml").parse().unwrap();
    let profile = &manifest["profile"]["dev"];
    assert_eq!(profile["opt-level"].as_integer(), Some(1));
    assert_eq!(profile["lto"].as_str(), Some("off"));
    assert_eq!(
        profile["package"]["insta"]["opt-level"].as_integer(),
        Some(0)
    );
    assert_eq!(profile["package"].get("syn"), None, "no workshop builds it");
}

#[test]
#[cfg(unix)]
fn a_built_book_says_that_playing_needs_a_server() {
    let (folder, checkout) = fresh();
    // Stand-ins that do nothing, and succeed.
    let tool = folder.path().join("mdbook");
    std::os::unix::fs::symlink("/usr/bin/true", &tool).unwrap();
    let mut build = checkout.command("book --build");
    ran(build.env("PATH", folder.path()).env("CARGO", &tool))
        .says(0, &["needs a server: cargo learn book"]);
}

#[test]
#[cfg(unix)]
fn every_edition_is_built_and_the_learners_own_is_named() {
    let (folder, checkout) = fresh();
    checkout.write("book/zh-CN/book.toml", "");
    // A stand-in that prints what it is asked.
    let tool = folder.path().join("mdbook");
    std::os::unix::fs::symlink("/bin/echo", &tool).unwrap();
    for (language, page) in [("en", "book/index.html"), ("zh-CN", "zh-CN/index.html")] {
        let mut build = checkout.command(&format!("book --build --lang {language}"));
        ran(build.env("PATH", folder.path()).env("CARGO", &tool))
            .says(0, &["build book\nbuild book/zh-CN\n", page]);
    }
}

#[test]
fn what_the_checkout_drops_stays_while_the_learners_code_may_use_it() {
    let (_folder, checkout) = fresh();
    let (library, manifest) = (
        "chapters/chapter02/src/lib.rs",
        "chapters/chapter02/Cargo.toml",
    );
    let (old_library, old_manifest) = (checkout.read(library), checkout.read(manifest));
    checkout.write(library, &format!("{old_library}mod old;\n"));
    checkout.write("chapters/chapter02/src/old.rs", "// old");
    checkout.replace(
        manifest,
        "[dependencies]\n",
        "[dependencies]\npng = \"1\"\nrand = \"1\"\n",
    );
    for chapter in ["chapter01", "chapter02"] {
        checkout.write(&format!("chapters/{chapter}/assets/fox.png"), "fox");
    }
    checkout.learn("start 2").says(0, &[]);
    checkout.replace(TWO, "mod old;", "pub mod old;");
    checkout.answer(TWO, "is_big", "rand::random()");

    checkout.write(library, &old_library);
    checkout.write(manifest, &old_manifest);
    fs::remove_file(checkout.root.join("chapters/chapter02/src/old.rs")).unwrap();
    for chapter in ["chapter01", "chapter02"] {
        let art = checkout.root.join("chapters").join(chapter).join("assets");
        fs::rename(art.join("fox.png"), art.join("vixen.png")).unwrap();
    }
    for _ in 0..2 {
        checkout
            .learn("")
            .says(0, &["came solved"])
            .lacks("missing");
    }
    assert_eq!(checkout.read("workshop/chapter02/assets/fox.png"), "fox");
    assert_eq!(checkout.read("workshop/chapter02/assets/vixen.png"), "fox");
    assert_eq!(checkout.read("workshop/chapter02/src/old.rs"), "// old");
    let manifest = checkout.read("workshop/chapter02/Cargo.toml");
    assert!(
        manifest.contains("rand") && !manifest.contains("png"),
        "{manifest}"
    );
    assert!(
        !checkout
            .root
            .join("workshop/chapter01/assets/fox.png")
            .exists()
    );
}

/// As a virus scanner holds a file that has just been written.
#[test]
#[cfg(windows)]
fn a_file_that_is_held_for_a_moment_is_still_replaced() {
    use std::os::windows::fs::OpenOptionsExt;
    let (_folder, checkout) = begun();
    let (file, draft) = (checkout.root.join(TWO), ".fledgling-draft");
    let held = fs::File::options().read(true).share_mode(1 | 2).open(&file);
    let mut reset = checkout.command("reset 2").spawn().unwrap();
    while !file.with_file_name(draft).exists() && reset.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    std::thread::sleep(std::time::Duration::from_millis(200));
    drop(held.unwrap());
    assert!(reset.wait().unwrap().success());
    assert!(checkout.read(TWO).contains("Write is_big"));
}
