//! A package's game, kept playing while its code changes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::browser::Browser;
use super::saves::{Stamp, stamps_of};
use super::window::Window;
use crate::command::{Learn, tell_notes};
use crate::system::cargo::{self, Workspace};
use crate::system::files;
use crate::words;
use crate::workshop::{Game, Workshop, game_command};

/// Where the game is played.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Window,
    Browser,
}

pub(super) struct Live<'a> {
    learn: &'a Learn,
    pub(super) package: String,
    window: Window,
    /// With one, the window never opens.
    browser: Option<Browser<'a>>,
    /// The last build that went through the workshop.
    last: Option<(Workspace, Game)>,
    /// The program that is playing, as cargo left it.
    shown: Vec<Stamp>,
    claim: Option<File>,
}

impl<'a> Live<'a> {
    /// Nothing opens until the first reload.
    pub(super) fn new(learn: &'a Learn, package: String, place: Place) -> Self {
        Live {
            window: Window::new(learn, &package),
            browser: (place == Place::Browser).then(|| Browser::new(learn)),
            learn,
            package,
            last: None,
            shown: Vec::new(),
            claim: None,
        }
    }

    /// Two watches of one game would share its last run, and the copies of its program.
    pub(super) fn claim(&mut self) -> Result<()> {
        if self.claim.is_none() {
            let folder = self.learn.root.join("target").join("watching");
            let claim = files::try_lock(&folder.join(format!("{}.lock", self.package)))?;
            self.claim = Some(claim.with_context(|| words::is_watched_already(&self.package))?);
        }
        Ok(())
    }

    /// Whether the player has closed the game. It is an error if there can be no window.
    pub(super) fn has_quit(&mut self) -> Result<bool> {
        match &mut self.browser {
            Some(browser) => browser.has_quit(),
            None => self.window.has_quit(),
        }
    }

    /// Shows the saved code at the same moment, if it compiles. A verdict will say why it does not.
    pub(super) fn reload(&mut self) -> Result<()> {
        if self.reload_as_before()? {
            return Ok(());
        }
        let mut workshop = self.learn.open()?;
        let game = workshop.build_game(&self.package, None)?;
        tell_notes(&mut workshop);
        match game.build.errors.is_empty() {
            true => self.show(&game)?,
            false => self.show_broken(),
        }
        self.last = Some((workshop.workspace(), game));
        Ok(())
    }

    /// For a game of the learner's own, after [`Live::reload_as_before`] has said `has_reloaded`.
    /// It prints rustc's errors. If there are none, it gives the command for the game's tests, twice over.
    pub(super) fn reload_and_explain(
        &mut self,
        workshop: &mut Workshop,
        has_reloaded: bool,
    ) -> Result<Option<[Command; 2]>> {
        let built = self.learn.build_game(workshop, &self.package, None);
        let Some(game) = built.inspect_err(|_| self.show_broken())? else {
            self.show_broken();
            return Ok(None);
        };
        if !has_reloaded || stamps_of(game.program()?) != self.shown {
            self.show(&game)?;
        }
        let tests = [(); 2].map(|()| game.test_command(&workshop.workspace()));
        self.last = Some((workshop.workspace(), game));
        Ok(Some(tests))
    }

    /// Opening the workshop takes a good part of what a small build does. So the picture is first
    /// tried for with the last build's command. Says whether that made a new program.
    pub(super) fn reload_as_before(&mut self) -> Result<bool> {
        let Some((workspace, game)) = &self.last else {
            return Ok(false);
        };
        if let Some(browser) = &mut self.browser {
            return browser.show_if_it_compiles(game);
        }
        let build = cargo::build(game_command(workspace, &game.package, &game.arguments));
        let program = build
            .ok()
            .and_then(|it| it.program(&game.name).map(PathBuf::from).ok());
        let Some(program) = program.filter(|it| stamps_of(it) != self.shown) else {
            return Ok(false);
        };
        self.show_program(&program).map(|()| true)
    }

    fn show(&mut self, game: &Game) -> Result<()> {
        self.claim()?;
        let program = game.program()?;
        let Some(browser) = &mut self.browser else {
            return self.show_program(program);
        };
        (self.learn).note_code(&self.package, program, !self.shown.is_empty())?;
        self.shown = stamps_of(program);
        browser.show(game)
    }

    pub(super) fn show_broken(&mut self) {
        match &mut self.browser {
            Some(browser) => browser.show_broken(),
            None => self.window.show_broken(),
        }
    }

    fn show_program(&mut self, program: &Path) -> Result<()> {
        (self.learn).note_code(&self.package, program, !self.shown.is_empty())?;
        self.shown = stamps_of(program);
        self.window
            .show(program, &self.learn.last_run_file(&self.package)?)
    }

    /// Begins a new run, or else opens the game.
    pub(super) fn start_afresh(&mut self) -> Result<()> {
        if self.browser.as_mut().is_some_and(Browser::start_afresh) || self.window.start_afresh() {
            return Ok(());
        }
        let mut workshop = self.learn.open()?;
        self.learn.note_undone_steps(&workshop, &self.package)?;
        if let Some(game) = self.learn.build_game(&mut workshop, &self.package, None)? {
            self.show(&game)?;
            self.last = Some((workshop.workspace(), game));
        }
        Ok(())
    }
}
