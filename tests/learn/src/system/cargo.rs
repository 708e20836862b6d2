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

use crate::system::lints;
use crate::system::process::{self, Family};
use crate::words;

/// How cargo says that another cargo holds a lock.
const BLOCKED: &str = "Blocking waiting for file lock";

/// A cargo workspace that holds copies of chapters.
pub(crate) struct Workspace {
    pub(crate) root: PathBuf,
    pub(crate) target: PathBuf,
    /// Whether a learner wrote them, so that rustc's warnings follow [`lints`].
    pub(crate) is_learners: bool,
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
    /// The same, in short.
    pub(crate) lints: Vec<Lint>,
    /// Each feature that is on, after the name of its crate.
    features: Vec<(String, String)>,
    other_errors: String,
}

/// One message from rustc.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// The name of the crate that was being compiled.
    pub target: String,
    /// The folder of that crate's package.
    pub(crate) package: PathBuf,
    /// rustc's own words. Its paths are from the workspace's top folder.
    pub text: String,
}

/// A warning of rustc's, in one line.
#[derive(Clone, PartialEq)]
pub(crate) struct Lint {
    /// From the workspace's top folder, written with `/`.
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) message: String,
}

/// The cargo that started this program.
pub fn cargo() -> Command {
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
        if self.is_learners {
            lints::set(&mut command, &self.target);
        }
        command
    }

    /// `cargo build` for one package. Add the targets.
    pub(crate) fn build_package(&self, name: &str) -> Command {
        let mut command = self.cargo();
        command.args(["build", "-p", name]);
        command
    }
}

/// Runs a `cargo build`, and reads what it says.
pub fn build(mut command: Command) -> Result<Build> {
    let format = match console::colors_enabled() {
        true => "--message-format=json-diagnostic-rendered-ansi",
        false => "--message-format=json",
    };
    let root = crate::system::paths::shown(command.get_current_dir().unwrap_or(Path::new(".")));
    let (reader, writer) = io::pipe()?;
    command
        .args([format, "--color=never"])
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    let mut cargo = Family::start(&mut command).with_context(|| words::cannot_run("cargo"))?;
    // The command holds this process's ends of the pipe.
    drop(command);

    let (send, lines) = mpsc::channel();
    thread::spawn(move || {
        let lines = BufReader::new(reader)
            .split(b'\n')
            .map_while(io::Result::ok);
        lines
            .map(|line| String::from_utf8_lossy(&line).into_owned())
            .try_for_each(|line| send.send(line))
    });

    let (mut build, mut activity) = (Build::default(), Activity::new());
    let mut complaints = String::new();
    loop {
        match lines.recv_timeout(Duration::from_millis(100)) {
            Ok(line) => {
                activity.is_waiting = line.contains(BLOCKED);
                match serde_json::from_str(&line) {
                    Ok(message) => build.read(&message, &mut activity),
                    Err(_) => complaints += &format!("{line}\n"),
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        activity.show();
        process::stop_if_interrupted()?;
    }
    drop(activity);
    if !cargo.0.wait()?.success() && build.errors.is_empty() {
        let start = complaints.find("error").unwrap_or(0);
        let complaint = build.other_errors + complaints[start..].trim_end();
        bail!(words::cargo_cannot_build(root, complaint));
    }
    Ok(build)
}

impl Build {
    /// The program built for the target of this name.
    pub fn program(&self, target: &str) -> Result<&Path> {
        let found = self.programs.iter().find(|(name, _)| name == target);
        Ok(&found.with_context(|| words::cargo_built_no(target))?.1)
    }

    /// Whether the crate of this name was built with that feature.
    pub(crate) fn has_feature(&self, target: &str, feature: &str) -> bool {
        self.features.contains(&(target.into(), feature.into()))
    }

    fn read(&mut self, line: &Value, activity: &mut Activity) {
        let target = line["target"]["name"]
            .as_str()
            .unwrap_or_default()
            .to_string();
        if line["fresh"] == false {
            activity.built += 1;
        }
        for feature in line["features"].as_array().into_iter().flatten() {
            self.features
                .extend(feature.as_str().map(|it| (target.clone(), it.into())));
        }
        if let Some(program) = line["executable"].as_str() {
            self.programs.push((target, program.into()));
        } else if let Some(text) = line["message"]["rendered"].as_str() {
            let (message, text) = (&line["message"], text.trim_end().to_string());
            let manifest = Path::new(line["manifest_path"].as_str().unwrap_or_default());
            let package = manifest.parent().unwrap_or(manifest).to_path_buf();
            // An error that points at no code is the machine's: a linker, or a full disk.
            let in_code = message["spans"][0].is_object() || message["code"].is_object();
            match message["level"].as_str() {
                Some("error") if in_code => self.errors.push(Diagnostic {
                    target,
                    package,
                    text,
                }),
                Some("error") => self.other_errors += &format!("{text}\n"),
                Some("warning") if in_code => {
                    self.warnings.push(Diagnostic {
                        target,
                        package,
                        text,
                    });
                    self.lints.extend(Lint::read(message));
                }
                _ => {}
            }
        }
    }
}

/// Every file of a path package that a built program was made from, as cargo lists them beside it.
pub(crate) fn sources_of(program: &Path) -> Result<Vec<PathBuf>> {
    let list = crate::system::files::read_text(&program.with_extension("d"))?;
    let (_, paths) = list.split_once(": ").unwrap_or_default();
    // Spaces part the paths, and one within a path has a backslash before it.
    let paths = paths.replace("\\ ", "\0");
    let paths = paths.split_ascii_whitespace();
    paths
        .map(|path| crate::system::paths::resolve(Path::new(&path.replace('\0', " "))))
        .collect()
}

impl Lint {
    fn read(message: &Value) -> Option<Lint> {
        let mut spans = message["spans"].as_array()?.iter();
        let span = spans.find(|span| span["is_primary"] == true)?;
        Some(Lint {
            file: span["file_name"].as_str()?.replace('\\', "/"),
            line: span["line_start"].as_u64()?.try_into().ok()?,
            message: message["message"].as_str()?.to_string(),
        })
    }
}

/// Shows on standard error that a long build is getting on.
struct Activity {
    started: Instant,
    built: usize,
    /// Whether cargo's last word was that another cargo holds a lock.
    is_waiting: bool,
    last_shown: Option<Duration>,
}

impl Activity {
    fn new() -> Activity {
        Activity {
            started: Instant::now(),
            built: 0,
            is_waiting: false,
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
        let line = match self.is_waiting {
            true => words::waiting_for_cargo(seconds),
            false => words::building(seconds, count),
        };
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
