//! `book`: the player's build, then mdBook.

use std::io::{self, ErrorKind, IsTerminal};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::cargo::cargo;
use crate::course::Course;
use crate::files::shown;

const INSTALL: &str = "Install it with: cargo install mdbook --locked";

pub(super) fn book(course: &Course, build_only: bool) -> Result<()> {
    let pages = shown(&course.root.join("book").join("src"));
    let version = match Command::new("mdbook").arg("--version").output() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!(
                "the book needs mdBook 0.5, which is not installed.\n{INSTALL}\nIts pages are Markdown, in {pages}"
            );
        }
        version => version.context("cannot run mdbook")?.stdout,
    };
    let version = String::from_utf8_lossy(&version);
    ensure!(
        !version.contains("v0.4."),
        "the book needs mdBook 0.5, and this is {}.\n{INSTALL}",
        version.trim()
    );

    say!("Building the player that runs the chapters in the book's pages. The first time is long.");
    let mut player = cargo();
    player.current_dir(&course.root).args([
        "run",
        "-q",
        "-p",
        "fledgling-player",
        "--bin",
        "build-player",
    ]);
    if !player.status().context("cannot run cargo")?.success() {
        eprintln!("The player did not build, so the pages will show pictures in its place.");
    }

    let mut mdbook = Command::new("mdbook");
    mdbook
        .current_dir(&course.root)
        .args([if build_only { "build" } else { "serve" }, "book"]);
    if !build_only && io::stdout().is_terminal() {
        mdbook.arg("--open");
    }
    let status = mdbook.status().context("cannot run mdbook")?;
    ensure!(status.success(), "mdbook failed ({status})");
    if build_only {
        say!(
            "The book is in {}",
            shown(&course.root.join("book/book/index.html"))
        );
        say!("Playing the chapters in its pages needs a server: cargo learn book");
    }
    Ok(())
}
