//! `book`: the player's build, then mdBook for each edition.

use std::io::ErrorKind;
use std::net::{TcpListener, TcpStream, ToSocketAddrs};
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::say;
use super::web::open_in_browser;
use crate::course::{Course, layout};
use crate::language::{self, Language};
use crate::system::cargo::cargo;
use crate::system::paths::shown;
use crate::words;

const FIRST_PORT: u16 = 3000;
const RENDER_TRANSLATIONS: &str = "cargo run -q -p fledgling-editions -- render";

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

    if !build_only {
        return serve(course, free_port(port)?);
    }
    // The English build empties the folder that the others go into, so it is first.
    run(mdbook(course).args(["build", "book"]))?;
    for language in Language::ALL.iter().filter(|it| has_edition(course, **it)) {
        run(mdbook(course).args(["build", &format!("book/{}", language.tag)]))?;
    }
    let page = first_page(course);
    say(words::book_is_in(shown(
        &course.root.join(layout::BUILT_BOOK).join(page),
    )));
    Ok(())
}

fn serve(course: &Course, port: u16) -> Result<()> {
    let address = format!("http://localhost:{port}/{}", first_page(course));
    thread::spawn(move || {
        // mdBook listens once every edition is built.
        while TcpStream::connect(("localhost", port)).is_err() {
            thread::sleep(Duration::from_millis(200));
        }
        say(words::book_is_at(&address));
        open_in_browser(address);
    });
    // mdBook serves one book, and empties its folder at each change. So the other editions are a second
    // output of that book, which puts them back. With two outputs, it wants a folder to hold both.
    run(mdbook(course)
        .args(["serve", "book", "--port", &port.to_string()])
        .args(["--dest-dir", "book/book/served"])
        .env("MDBOOK_OUTPUT__TRANSLATIONS__COMMAND", RENDER_TRANSLATIONS))
}

/// Whether the book has been translated into this language.
fn has_edition(course: &Course, language: Language) -> bool {
    let config = format!("book/{}/book.toml", language.tag);
    course.root.join(config).is_file()
}

/// The page to open in the learner's language, from the built book's root.
fn first_page(course: &Course) -> String {
    match language::current() {
        language if has_edition(course, language) => format!("{}/index.html", language.tag),
        _ => "index.html".into(),
    }
}

fn mdbook(course: &Course) -> Command {
    let mut mdbook = Command::new("mdbook");
    mdbook.current_dir(&course.root);
    mdbook
}

fn run(mdbook: &mut Command) -> Result<()> {
    let status = mdbook
        .status()
        .with_context(|| words::cannot_run("mdbook"))?;
    ensure!(status.success(), words::mdbook_failed(status));
    Ok(())
}
