//! `book`: the player's build, then mdBook.

use std::io::{self, ErrorKind, IsTerminal};
use std::net::{TcpListener, ToSocketAddrs};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::say;
use crate::course::{Course, layout};
use crate::system::cargo::cargo;
use crate::system::paths::shown;
use crate::words;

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
        Some(port) => listen(port).with_context(|| words::port_is_busy(port)),
        None => (FIRST_PORT..=u16::MAX)
            .find_map(|port| listen(port).ok())
            .with_context(words::no_port_is_free),
    }
}

pub(super) fn book(course: &Course, build_only: bool, port: Option<u16>) -> Result<()> {
    if port.is_some() {
        ensure!(!build_only, words::build_takes_no_port());
        // Before the long build, and again after it.
        free_port(port)?;
    }
    let pages = shown(&course.root.join(layout::PAGES));
    let version = match Command::new("mdbook").arg("--version").output() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!(words::no_mdbook(pages));
        }
        version => version.with_context(|| words::cannot_run("mdbook"))?.stdout,
    };
    let version = String::from_utf8_lossy(&version);
    ensure!(
        !version.contains("v0.4."),
        words::old_mdbook(version.trim())
    );

    say(words::building_the_player());
    let mut player = cargo();
    player.current_dir(&course.root).args([
        "run",
        "-q",
        "-p",
        "fledgling-player",
        "--bin",
        "build-player",
    ]);
    if !player
        .status()
        .with_context(|| words::cannot_run("cargo"))?
        .success()
    {
        eprintln!("{}", words::player_did_not_build());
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
    let status = mdbook
        .status()
        .with_context(|| words::cannot_run("mdbook"))?;
    ensure!(status.success(), words::mdbook_failed(status));
    if build_only {
        say(words::book_is_in(shown(
            &course.root.join(layout::BUILT_BOOK),
        )));
    }
    Ok(())
}
