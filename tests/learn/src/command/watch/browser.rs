//! The page that a watched game plays in. `tests/learn/helpers/server` is the other end.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use anyhow::{Context, Result, bail, ensure};

use super::saves::{Stamp, stamps_of};
use crate::command::web::open_in_browser;
use crate::command::{Learn, say};
use crate::export::{self, WasmToolchain};
use crate::system::cargo::{self, Build};
use crate::system::files;
use crate::system::process::Family;
use crate::words;
use crate::workshop::Game;

pub(super) struct Browser<'a> {
    learn: &'a Learn,
    toolchain: Option<WasmToolchain>,
    server: Option<Server>,
    /// The module that is playing, as cargo left it. Empty while the code does not compile.
    shown: Vec<Stamp>,
}

struct Server {
    process: Family,
    address: String,
}

impl<'a> Browser<'a> {
    /// Nothing is served until the first module is shown.
    pub(super) fn new(learn: &'a Learn) -> Self {
        Browser {
            learn,
            toolchain: None,
            server: None,
            shown: Vec::new(),
        }
    }

    /// A tab may be closed and opened again, so only an error ends this.
    pub(super) fn has_quit(&mut self) -> Result<bool> {
        let server = self.server.as_mut();
        let status = server.and_then(|it| it.process.0.try_wait().ok()?);
        ensure!(status.is_none(), words::server_has_stopped());
        Ok(false)
    }

    /// Has the page go on with a game that has just been built for this computer.
    pub(super) fn show(&mut self, game: &Game) -> Result<()> {
        let build = self.build(game).inspect_err(|_| self.show_broken())?;
        if let Some(error) = build.errors.first() {
            self.show_broken();
            let link = export::what_a_page_lacks(&self.learn.course);
            bail!(words::uses_what_a_page_lacks(&error.text, &game.name, link));
        }
        self.play(game, &build).map(drop)
    }

    /// The same for one that may not compile. Says whether there was a new module.
    pub(super) fn show_if_it_compiles(&mut self, game: &Game) -> Result<bool> {
        // A save has just cleared the terminal.
        self.say_address();
        match self.build(game) {
            Ok(build) if build.errors.is_empty() => self.play(game, &build),
            _ => Ok(false),
        }
    }

    pub(super) fn show_broken(&mut self) {
        self.shown.clear();
        self.order("broken", &[]);
    }

    /// Says whether there is a page to do it in.
    pub(super) fn start_afresh(&mut self) -> bool {
        self.say_address();
        self.order("afresh", &[])
    }

    fn toolchain(&mut self) -> Result<&WasmToolchain> {
        let known = self.toolchain.take();
        let toolchain = known.map_or_else(|| self.learn.toolchain(), Ok)?;
        Ok(self.toolchain.insert(toolchain))
    }

    fn build(&mut self, game: &Game) -> Result<Build> {
        let target = self.learn.root.join("target").join("web");
        let mut command = self.toolchain()?.build_to_watch(&target);
        command.args(["-p", &game.package]).args(&game.arguments);
        cargo::build(command)
    }

    fn play(&mut self, game: &Game, build: &Build) -> Result<bool> {
        let file = build.program(&game.name)?;
        let stamps = stamps_of(file);
        if stamps == self.shown {
            return Ok(false);
        }
        let module = files::read_exactly(file)?.with_context(words::cargo_built_no_module)?;
        let is_first = self.server.is_none();
        if is_first {
            let page = export::watched_page(&self.learn.course.root)?;
            self.server = Some(Server::start(self.learn, &game.package)?);
            self.order("page", page.as_bytes());
        }
        self.order("play", &module);
        self.shown = stamps;
        if let Some(server) = self.server.as_ref().filter(|_| is_first) {
            self.say_address();
            open_in_browser(&server.address);
        }
        Ok(true)
    }

    fn say_address(&self) {
        if let Some(server) = &self.server {
            say(words::playing_at(&server.address));
        }
    }

    fn order(&mut self, word: &str, bytes: &[u8]) -> bool {
        let order = [format!("{word} {}\n", bytes.len()).as_bytes(), bytes].concat();
        let server = self.server.as_mut();
        let input = server.and_then(|it| it.process.0.stdin.as_mut());
        input.is_some_and(|input| input.write_all(&order).is_ok())
    }
}

impl Server {
    fn start(learn: &Learn, package: &str) -> Result<Server> {
        let mut command = export::helper(&learn.course, "fledgling-server", "dev")?;
        command.arg(learn.last_run_file(package)?);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Family::start(&mut command).with_context(words::server_has_stopped)?;
        let output = process.0.stdout.take().map(BufReader::new);
        let address = output.and_then(|output| output.lines().next()?.ok());
        let address = address.with_context(words::server_has_stopped)?;
        Ok(Server { process, address })
    }
}
