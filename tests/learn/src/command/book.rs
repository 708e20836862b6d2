//! `book`: the player's build, then mdBook.

use std::io::{self, ErrorKind, IsTerminal};
use std::net::{TcpListener, ToSocketAddrs};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::course::Course;
use crate::system::cargo::cargo;
use crate::system::files::shown;

const INSTALL: &str = "Install it with: cargo install mdbook --locked";

const FIRST_PORT: u16 = 3000;

/// The port that was asked for, or else the first that is free. mdBook panics on a busy one.
fn free_port(asked: Option<u16>) -> Result<u16> {
    let listen = |port| {
        // mdBook listens on the first address, and a browser may try any.
        for (index, address) in ("localhost", port).to_socket_addrs()?.enumerate() {
            match TcpListener::bind(address) {
                Err(error) if index == 0 || error.kind() == ErrorKind::AddrInUse => {
                    return Err(error);
                }
                _ => {}
            }
        }
        Ok(port)
    };
    match asked {
        Some(port) => listen(port).with_context(|| {
            format!("cannot serve on port {port}. Choose another, or leave --port out")
        }),
        None => (FIRST_PORT..=u16::MAX)
            .find_map(|port| listen(port).ok())
            .context("no port of localhost is free"),
    }
}

pub(super) fn book(course: &Course, build_only: bool, port: Option<u16>) -> Result<()> {
    if port.is_some() {
        ensure!(!build_only, "--build serves nothing, so it takes no --port");
        // Before the long build, and again after it.
        free_port(port)?;
    }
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
    if !build_only {
        mdbook.args(["--port", &free_port(port)?.to_string()]);
    }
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
