//! What learners ordinarily do to a workshop's files: format them, move them, link them.

mod common;

use std::fs;

use common::{Checkout, ONE};
use tempfile::TempDir;

fn started(chapter: &str) -> (TempDir, Checkout) {
    let folder = TempDir::new().unwrap();
    let checkout = Checkout::within(folder.path());
    checkout.learn(&format!("start {chapter}")).says(0, &[]);
    (folder, checkout)
}

#[test]
fn another_layout_is_no_edit() {
    let (_folder, checkout) = started("2");
    checkout.replace(ONE, "    ", "\t");
    checkout.learn("").says(0, &["came solved"]);
    checkout
        .learn("start 1")
        .says(0, &[])
        .lacks("with your edits");
    assert!(checkout.read(ONE).contains("Write double") && !checkout.read(ONE).contains("n * 2"));
}

#[test]
fn an_edit_to_a_chapter_that_came_solved_is_seen() {
    let (_folder, checkout) = started("2");
    checkout.replace(ONE, "n * 2", "n * 3");
    checkout
        .learn("")
        .says(0, &["changed"])
        .lacks("came solved");
}

#[test]
fn a_renamed_file_gets_the_starter_and_the_updates() {
    for moved in ["src/player.rs", "src/sums/mod.rs"] {
        let folder = TempDir::new().unwrap();
        let checkout = Checkout::within(folder.path());
        let (library, sums) = (
            "chapters/chapter01/src/lib.rs",
            "chapters/chapter01/src/sums.rs",
        );
        checkout.write(sums, &checkout.read(library));
        checkout.write(library, "mod sums;\n");
        checkout.replace("tests/steps/chapter01/steps.toml", "lib.rs", "sums.rs");
        checkout.learn("start 2").says(0, &[]);

        let (old, moved) = (
            "workshop/chapter01/src/sums.rs",
            format!("workshop/chapter01/{moved}"),
        );
        checkout.write(&moved, &checkout.read(old));
        fs::remove_file(checkout.root.join(old)).unwrap();
        checkout
            .learn("start 1")
            .says(0, &[&format!("{moved}:4 double")]);
        checkout.replace(sums, "Twice as much", "Two times");
        checkout
            .learn("solution")
            .says(0, &[&moved, "Write double"]);
        assert!(checkout.read(&moved).contains("Two times"));
        assert!(!checkout.root.join(old).exists());
    }
}

#[test]
fn a_function_moved_to_another_file_is_undone_there() {
    let (_folder, checkout) = started("2");
    let main = "workshop/chapter01/src/main.rs";
    checkout.write(
        main,
        &(checkout.read(main) + "fn double(n: i32) -> i32 { n * 2 }"),
    );
    checkout.write(ONE, "//! Doubling.\n");
    checkout.learn("start 1").says(0, &["main.rs:5 double"]);
    assert!(checkout.read(main).contains("Write double"));
    assert_eq!(checkout.read(ONE), "//! Doubling.\n");
}

#[test]
fn a_module_called_target_is_backed_up() {
    let (_folder, checkout) = started("2");
    checkout.write("workshop/chapter02/src/target/mod.rs", "// mine");
    checkout.write("workshop/chapter02/target/built", "");
    checkout.learn("reset 2").says(0, &[]);
    assert_eq!(
        checkout.read("workshop/backups/chapter02-1/src/target/mod.rs"),
        "// mine"
    );
    assert!(
        !checkout
            .root
            .join("workshop/backups/chapter02-1/target")
            .exists()
    );
}

#[test]
fn a_deleted_chapter_is_called_new() {
    let (_folder, checkout) = started("2");
    fs::remove_dir_all(checkout.root.join("workshop/chapter02")).unwrap();
    checkout
        .learn("start 2")
        .says(0, &["your copy is new"])
        .lacks("as you left it");
}

#[test]
fn the_learners_dependencies_and_pins_outlast_a_new_chapter() {
    let (_folder, checkout) = started("1");
    let package =
        |name, version| format!("[[package]]\nname = \"{name}\"\nversion = \"{version}\"\n");
    checkout.write("workshop/Cargo.lock", &package("png", "0.18.9"));
    checkout.write(
        "Cargo.lock",
        &(package("png", "0.18.0") + &package("rand", "0.10.0")),
    );
    checkout.replace(
        "workshop/Cargo.toml",
        "\"chapter01\",\n",
        "\"chapter01\", \"elsewhere\",\n",
    );
    checkout.learn("start 2").says(0, &[]);
    let (lock, manifest) = (
        checkout.read("workshop/Cargo.lock"),
        checkout.read("workshop/Cargo.toml"),
    );
    assert!(
        lock.contains("0.18.9") && lock.contains("rand") && !lock.contains("0.18.0"),
        "{lock}"
    );
    assert!(
        manifest.contains("\"elsewhere\"") && manifest.contains("\"chapter02\","),
        "{manifest}"
    );
}

#[test]
#[cfg(unix)]
fn an_update_goes_through_a_link() {
    let (folder, checkout) = started("2");
    let (link, file) = (
        checkout.root.join(common::TWO),
        folder.path().join("mine.rs"),
    );
    fs::rename(&link, &file).unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    checkout.replace("chapters/chapter02/src/lib.rs", "Growing", "Growth");
    checkout.learn("").says(0, &[]);
    assert!(link.is_symlink() && fs::read_to_string(file).unwrap().contains("Growth"));
}

/// On a disk that is blind to case, these two names are one file.
#[test]
fn a_reset_keeps_a_file_whose_name_changed_case() {
    let (_folder, checkout) = started("2");
    let source = checkout.root.join("workshop/chapter02/src");
    fs::rename(source.join("main.rs"), source.join("Main.rs")).unwrap();
    checkout.learn("reset 2").says(0, &[]);
    assert!(source.join("main.rs").is_file() && fs::read_dir(source).unwrap().count() == 2);
}

#[test]
fn a_workshop_in_the_checkout_holds_no_full_path() {
    let (folder, checkout) = started("2");
    let name = folder.path().file_name().unwrap().to_str().unwrap();
    let mut unread = vec![checkout.root.join("workshop")];
    while let Some(path) = unread.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => unread.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => assert!(
                !fs::read_to_string(&path).unwrap().contains(name),
                "{path:?}"
            ),
        }
    }
}

#[test]
#[cfg(unix)]
fn the_book_is_served_on_a_free_port() {
    use std::net::TcpListener;
    let (folder, checkout) = started("1");
    // A stand-in that prints what it is asked.
    let tool = folder.path().join("mdbook");
    std::os::unix::fs::symlink("/bin/echo", &tool).unwrap();
    let book = |words: &str| {
        common::ran(
            checkout
                .command(words)
                .env("PATH", folder.path())
                .env("CARGO", &tool),
        )
    };

    // If this fails, something else has the port, which serves as well.
    let _usual = TcpListener::bind("localhost:3000");
    book("book").says(0, &["serve book --port 3"]).lacks("3000");
    let busy = TcpListener::bind("localhost:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    book(&format!("book --port {port}"))
        .says(2, &[&format!("port {port}")])
        .lacks("Building");
}

#[test]
#[ignore = "runs rustfmt"]
fn a_personal_rustfmt_toml_reaches_only_the_workshop() {
    let (folder, checkout) = started("2");
    for path in [
        "chapters/platform",
        "tests/checks",
        "chapters/.rustfmt.toml",
        "tests/.rustfmt.toml",
        "Cargo.lock",
    ] {
        common::building::copy(
            &common::real_checkout().join(path),
            &checkout.root.join(path),
        );
    }
    let format =
        |folder: &std::path::Path| common::ran(&mut common::building::cargo(folder, "fmt --all"));
    format(&checkout.root).says(0, &[]);
    checkout.commit();
    fs::write(folder.path().join("rustfmt.toml"), "hard_tabs = true").unwrap();
    format(&checkout.root.join("workshop")).says(0, &[]);
    assert!(checkout.read(ONE).contains('\t'));
    assert_eq!(checkout.git("status --porcelain"), "");
}
