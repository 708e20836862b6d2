//! A game's own tests, run while the learner plays.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use console::style;

use crate::command::say_apart;
use crate::system::process::{self, Ended};
use crate::words;

/// A first build takes a while, but no endless loop of the learner's runs in it.
const BUILD_LIMIT: Duration = Duration::from_secs(3600);
const LINES_SHOWN: usize = 40;

enum Outcome {
    DoNotCompile(String),
    Ran(Ended),
}

/// Dropping it stops them.
pub(super) struct OwnTests {
    thread: Option<JoinHandle<Result<Outcome>>>,
    is_unwanted: Arc<AtomicBool>,
    limit: Duration,
}

impl OwnTests {
    /// Both are the same `cargo test`. The first only builds, so that `limit` is for the tests alone.
    pub(super) fn start([mut build, run]: [Command; 2], limit: Duration) -> OwnTests {
        let is_unwanted = Arc::new(AtomicBool::new(false));
        let flag = is_unwanted.clone();
        let thread = thread::spawn(move || {
            let give_up = || flag.load(SeqCst);
            build.arg("--no-run");
            let built = process::run(build, BUILD_LIMIT, &give_up)?;
            if !built.status.is_some_and(|status| status.success()) {
                return Ok(Outcome::DoNotCompile(built.output));
            }
            process::run(run, limit, &give_up).map(Outcome::Ran)
        });
        OwnTests {
            thread: Some(thread),
            is_unwanted,
            limit,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub(super) fn show(mut self, folder: &str) -> Result<()> {
        let Some(Ok(outcome)) = self.thread.take().map(JoinHandle::join) else {
            return Ok(());
        };
        let (headline, output) = match outcome? {
            Outcome::DoNotCompile(output) => (words::tests_do_not_compile(), output),
            Outcome::Ran(Ended { status, output }) => match status {
                Some(status) if status.success() => {
                    say_apart(style(words::tests_pass()).green().bold());
                    return Ok(());
                }
                Some(_) => (words::tests_fail(), output),
                None => (
                    words::tests_were_stopped(self.limit.as_secs()),
                    String::new(),
                ),
            },
        };
        let lines = Vec::from_iter(output.lines().filter(|line| !line.trim().is_empty()));
        if !lines.is_empty() {
            say_apart(lines[lines.len().saturating_sub(LINES_SHOWN)..].join("\n"));
        }
        say_apart(format!(
            "{} {}",
            style(headline).red().bold(),
            words::to_see_the_tests(folder)
        ));
        Ok(())
    }
}

impl Drop for OwnTests {
    fn drop(&mut self) {
        self.is_unwanted.store(true, SeqCst);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
