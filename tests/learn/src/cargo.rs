//! Building copies of chapters, and reading what the compiler said.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail};
use console::Term;
use serde_json::Value;

use crate::manifest::check_package;
use crate::process;

/// A cargo workspace that holds copies of chapters.
pub(crate) struct Workspace {
    pub(crate) root: PathBuf,
    pub(crate) target: PathBuf,
}

/// What a build made, and what the compiler said.
#[derive(Default)]
pub struct Build {
    /// Each program, with the name of its target.
    pub programs: Vec<(String, PathBuf)>,
    /// Empty if the code compiled.
    pub errors: Vec<Diagnostic>,
    /// rustc's warnings.
    pub warnings: Vec<Diagnostic>,
    other_errors: String,
}

/// One message from rustc.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// The name of the crate that was being compiled.
    pub target: String,
    /// rustc's own words. Its paths are from the workspace's top folder.
    pub text: String,
}

/// The cargo that started this program.
pub(crate) fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

impl Workspace {
    /// cargo, set to work here whatever the environment says.
    pub(crate) fn cargo(&self) -> Command {
        let mut command = cargo();
        command.current_dir(&self.root);
        for name in [
            "CARGO_TARGET_DIR",
            "CARGO_BUILD_TARGET_DIR",
            "CARGO_BUILD_BUILD_DIR",
        ] {
            command.env(name, &self.target);
        }
        command
    }

    /// Builds `targets`, such as `["--test", "check12"]`, of a chapter and its checks.
    pub(crate) fn build(&self, number: u32, targets: &[&str]) -> Result<Build> {
        let mut command = self.cargo();
        let format = match console::colors_enabled() {
            true => "--message-format=json-diagnostic-rendered-ansi",
            false => "--message-format=json",
        };
        // Naming both packages every time keeps the dependencies' features, and so their builds.
        let (chapter, checks) = (crate::course::chapter_name(number), check_package(number));
        command
            .args([
                "build",
                format,
                "--color=never",
                "-p",
                &chapter,
                "-p",
                &checks,
            ])
            .args(targets);
        command.args(quick_checks(number));
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().context("cannot run cargo")?;

        let (stdout, stderr) = child
            .stdout
            .take()
            .zip(child.stderr.take())
            .context("no pipe to cargo")?;
        let complaints = thread::spawn(move || io::read_to_string(stderr).unwrap_or_default());
        let (send, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(io::Result::ok)
                .try_for_each(|line| send.send(line))
        });

        let (mut build, mut activity) = (Build::default(), Activity::new());
        loop {
            match lines.recv_timeout(Duration::from_millis(100)) {
                Ok(line) => build.read(&line, &mut activity),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            activity.show();
            if process::interrupted() {
                _ = child.kill();
                _ = child.wait();
                bail!("interrupted");
            }
        }
        drop(activity);
        if !child.wait()?.success() && build.errors.is_empty() {
            let complaints = complaints.join().unwrap_or_default();
            let start = complaints.find("error").unwrap_or(0);
            let root = crate::files::shown(&self.root);
            bail!(
                "cargo cannot build {root}:\n{}{}",
                build.other_errors,
                complaints[start..].trim_end()
            );
        }
        Ok(build)
    }
}

/// Checks are linked again on every save, which is quicker without debug information.
pub(crate) fn quick_checks(number: u32) -> [String; 2] {
    let package = check_package(number);
    ["debug=false", "strip=\"debuginfo\""]
        .map(|setting| format!("--config=profile.dev.package.{package}.{setting}"))
}

impl Build {
    /// The program built for the target of this name.
    pub fn program(&self, target: &str) -> Result<&Path> {
        let found = self.programs.iter().find(|(name, _)| name == target);
        Ok(&found
            .with_context(|| format!("cargo built no program called {target}"))?
            .1)
    }

    fn read(&mut self, line: &str, activity: &mut Activity) {
        let line: Value = serde_json::from_str(line).unwrap_or_default();
        let target = line["target"]["name"]
            .as_str()
            .unwrap_or_default()
            .to_string();
        if line["fresh"] == false {
            activity.built += 1;
        }
        if let Some(program) = line["executable"].as_str() {
            self.programs.push((target, program.into()));
        } else if let Some(text) = line["message"]["rendered"].as_str() {
            let (message, text) = (&line["message"], text.trim_end().to_string());
            // An error that points at no code is the machine's: a linker, or a full disk.
            let in_code = message["spans"][0].is_object() || message["code"].is_object();
            match message["level"].as_str() {
                Some("error") if in_code => self.errors.push(Diagnostic { target, text }),
                Some("error") => self.other_errors += &format!("{text}\n"),
                Some("warning") if in_code => self.warnings.push(Diagnostic { target, text }),
                _ => {}
            }
        }
    }
}

/// Shows on standard error that a long build is getting on.
struct Activity {
    started: Instant,
    built: usize,
    last_shown: Option<Duration>,
}

impl Activity {
    fn new() -> Activity {
        Activity {
            started: Instant::now(),
            built: 0,
            last_shown: None,
        }
    }

    fn show(&mut self) {
        let (term, elapsed) = (Term::stderr(), self.started.elapsed());
        let (wait, every) = if term.is_term() {
            (2, 100)
        } else {
            (4, 10_000)
        };
        let due = self.last_shown.map_or(Duration::from_secs(wait), |last| {
            last + Duration::from_millis(every)
        });
        if elapsed < due || env::var_os("CARGO_TERM_QUIET").is_some_and(|quiet| quiet == "true") {
            return;
        }
        self.last_shown = Some(elapsed);
        let (seconds, count) = (elapsed.as_secs(), self.built);
        let line =
            format!("Building: {seconds} s, {count} compiled. Only the first build is long.");
        if term.is_term() {
            _ = term.clear_line().and_then(|()| term.write_str(&line));
        } else {
            _ = term.write_line(&line);
        }
    }
}

impl Drop for Activity {
    fn drop(&mut self) {
        if self.last_shown.is_some() && Term::stderr().is_term() {
            _ = Term::stderr().clear_line();
        }
    }
}
