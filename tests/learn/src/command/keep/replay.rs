//! Running a test that has no snapshot yet, to see what it gives.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::system::{files, process};

/// A `HashMap` of two things has the same order every other time, so a quick test is run often.
const MOST_REPLAYS: usize = 20;
/// A game that reads the clock may only look at its seconds.
const LEAST_SPREAD: Duration = Duration::from_secs(1);
const LINES_SHOWN: usize = 12;

// What Rust's test harness prints before a test's own output, and after it.
const BEFORE: &str = "running 1 test";
const AFTER: &str = "failures:";
const VERDICT: &str = "FAILED";
const BACKTRACE: &str = "note: run with";

#[derive(PartialEq)]
pub(super) enum Replay {
    /// The text of a snapshot file.
    Gave(String),
    /// Not the same snapshot each time.
    Varies,
    /// With the end of what it printed, which is empty if it only ended the program.
    Failed(ExitStatus, String),
    TooSlow,
}

pub(super) struct Replayer {
    /// The game's.
    pub(super) folder: PathBuf,
    /// Where insta writes, in place of the workshop.
    pub(super) scratch: PathBuf,
    pub(super) limit: Duration,
}

impl Replayer {
    /// Runs the test at least twice.
    pub(super) fn replay_often(&self, program: &Path) -> Result<Replay> {
        let first = self.replay(program)?;
        if !matches!(first, Replay::Gave(_)) {
            return Ok(first);
        }
        let began = Instant::now();
        for count in 2..=MOST_REPLAYS {
            let is_last = count == MOST_REPLAYS || began.elapsed() >= LEAST_SPREAD;
            if is_last {
                thread::sleep(LEAST_SPREAD.saturating_sub(began.elapsed()));
            }
            match self.replay(program)? {
                again if again == first && is_last => break,
                again if again == first => {}
                Replay::Gave(_) => return Ok(Replay::Varies),
                failure => return Ok(failure),
            }
        }
        Ok(first)
    }

    pub(super) fn replay(&self, program: &Path) -> Result<Replay> {
        files::remove(&self.scratch)?;
        files::make_folder(&self.scratch)?;
        let mut test = Command::new(program);
        test.args(["--quiet", "--nocapture"])
            .current_dir(&self.folder)
            .env("INSTA_WORKSPACE_ROOT", &self.scratch)
            .env("INSTA_UPDATE", "always")
            .env("RUST_BACKTRACE", "0");
        let ended = process::run(test, self.limit, &|| false)?;
        // An exit status is not enough: the game may have called `exit(0)`.
        let written = files::list(&self.scratch)?;
        let replay = match (ended.status, written.first()) {
            (None, _) => Replay::TooSlow,
            (Some(status), Some(file)) if status.success() => {
                Replay::Gave(files::read_text(&self.scratch.join(file))?)
            }
            (Some(status), _) => Replay::Failed(status, own_output(&ended.output)),
        };
        files::remove(&self.scratch)?;
        Ok(replay)
    }
}

fn own_output(output: &str) -> String {
    let is_own = |line: &&str| {
        !line.is_empty()
            && *line != BEFORE
            && !line.ends_with(VERDICT)
            && !line.starts_with(BACKTRACE)
    };
    let lines = output.lines().take_while(|line| *line != AFTER);
    let lines = Vec::from_iter(lines.filter(is_own));
    let last = &lines[lines.len().saturating_sub(LINES_SHOWN)..];
    textwrap::indent(&last.join("\n"), "  ")
}
