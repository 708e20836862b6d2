//! A program that watches for saves on a private screen, and the lines that it prints.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use fledgling_end_to_end::Desktop;

use crate::Outcome;

/// The first line may wait for a cold build.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Watcher {
    process: Child,
    /// Each with the time at which it came.
    lines: Receiver<(Instant, String)>,
}

impl Watcher {
    pub fn start(mut command: Command, desktop: &Desktop) -> Outcome<Watcher> {
        let on_screen = desktop.command("");
        command.envs(
            on_screen
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        command.env("XDG_DATA_HOME", desktop.sandbox.path("home"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.process_group(0).spawn()?;
        let printed = BufReader::new(process.stdout.take().ok_or("no pipe")?);
        let (send, lines) = mpsc::channel();
        let stamped = printed
            .lines()
            .map_while(Result::ok)
            .map(|line| (Instant::now(), line));
        thread::spawn(move || { stamped }.try_for_each(|line| send.send(line)));
        Ok(Watcher { process, lines })
    }

    /// The time of the next line that has `text`.
    pub fn wait_for(&self, text: &str) -> Outcome<Instant> {
        let began = Instant::now();
        loop {
            let line = self
                .lines
                .recv_timeout(PATIENCE.saturating_sub(began.elapsed()));
            let (time, line) = line.map_err(|_| format!("`{text}` was never printed"))?;
            if line.contains(text) {
                return Ok(time);
            }
        }
    }

    /// How many lines with `text` come in a second, over the next two.
    pub fn rate_of(&self, text: &str) -> f64 {
        self.lines.try_iter().for_each(drop);
        thread::sleep(Duration::from_secs(2));
        self.lines
            .try_iter()
            .filter(|(_, line)| line.contains(text))
            .count() as f64
            / 2.0
    }
}

impl Drop for Watcher {
    /// As Ctrl-C would.
    fn drop(&mut self) {
        let group = format!("-{}", self.process.id());
        _ = Command::new("kill").args(["-INT", "--", &group]).status();
        _ = self.process.wait();
    }
}
