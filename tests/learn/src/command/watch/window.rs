//! The window that a watched game plays in. `hosts/desktop/window/reload`, in the platform, is the
//! other end.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::command::Learn;
use crate::command::args::Verb;
use crate::command::play::{LAST_RUN, copy_to_play};
use crate::system::paths;
use crate::system::process::Family;
use crate::words;

/// The exit status of a keeper that has refused its flags, and of one that cannot open a window.
const WRONG_FLAGS: i32 = 2;
const NO_WINDOW: i32 = 3;
/// Time enough to store a score, a saved game and the run.
const TIME_TO_CLOSE: Duration = Duration::from_secs(3);

pub(super) struct Window {
    /// The process that has the window: the first build of the game.
    keeper: Option<Family>,
    /// For the copies of the program. It is started again and again, so `run` must not clear them.
    folder: PathBuf,
    flags: Vec<OsString>,
    in_a_browser: String,
    /// What the game's help and errors suggest, in place of the program's path.
    to_run: String,
}

impl Window {
    pub(super) fn new(learn: &Learn, package: &str) -> Window {
        Window {
            keeper: None,
            folder: learn.root.join("target").join("watching").join(package),
            to_run: learn.site().command(&format!("run {package}")) + " --",
            flags: learn.game_flags.clone(),
            in_a_browser: learn.command_with(Verb::Watch, &format!("{package} --web")),
        }
    }

    /// A keeper that has failed for any other cause has said why, and the next build replaces it.
    pub(super) fn has_quit(&mut self) -> Result<bool> {
        let Some(status) = self.keeper.as_mut().and_then(|it| it.0.try_wait().ok()?) else {
            return Ok(false);
        };
        self.keeper = None;
        ensure!(
            status.code() != Some(NO_WINDOW),
            words::watch_in_a_browser(&self.in_a_browser)
        );
        ensure!(
            status.code() != Some(WRONG_FLAGS),
            words::game_refused_its_flags()
        );
        Ok(status.success())
    }

    /// Has `program` go on with the run.
    pub(super) fn show(&mut self, program: &Path, last_run: &Path) -> Result<()> {
        let copy = copy_to_play(program, &self.folder)?;
        if self.keeper.is_none() {
            let mut keeper = Command::new(&copy);
            keeper
                .env("FLEDGLING_WATCH", "keeper")
                .env("FLEDGLING_COMMAND", &self.to_run)
                .stdin(Stdio::piped());
            keeper.env(LAST_RUN, last_run).args(&self.flags);
            self.keeper =
                Some(Family::start(&mut keeper).with_context(words::cannot_run_the_game)?);
        }
        self.order(&format!("play {}", paths::as_text(&copy)?));
        Ok(())
    }

    pub(super) fn show_broken(&mut self) {
        self.order("broken");
    }

    /// Says whether there is a window to do it in.
    pub(super) fn start_afresh(&mut self) -> bool {
        self.order("afresh")
    }

    fn order(&mut self, line: &str) -> bool {
        let input = self.keeper.as_mut().and_then(|it| it.0.stdin.as_mut());
        input.is_some_and(|input| input.write_all(format!("{line}\n").as_bytes()).is_ok())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let Some(keeper) = &mut self.keeper else {
            return;
        };
        keeper.0.stdin = None;
        let began = Instant::now();
        while matches!(keeper.0.try_wait(), Ok(None)) && began.elapsed() < TIME_TO_CLOSE {
            thread::sleep(Duration::from_millis(5));
        }
    }
}
