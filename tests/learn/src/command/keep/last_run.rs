//! A game's last run, and which code it was played on.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use crate::command::Learn;
use crate::system::{cargo, files, fingerprint};
use crate::words;

pub(super) struct Run {
    pub(super) ticks: u64,
    pub(super) script: String,
    pub(super) age: Duration,
    /// The fingerprint of the code that it was played on, or else empty.
    code: String,
}

impl Run {
    pub(super) fn was_played_on_other_code(&self, program: &Path) -> Result<bool> {
        Ok(!self.code.is_empty() && self.code != code_of(program)?)
    }
}

/// What is noted as a game opens. It may never write a run, so the one before must not be forgotten.
#[derive(Default)]
struct Codes {
    /// Tells the run that was there then from a later one.
    earlier_stamp: String,
    earlier: String,
    opened: String,
}

impl Codes {
    fn file(run: &Path) -> PathBuf {
        run.with_extension("code")
    }

    fn read(run: &Path) -> Codes {
        let text = files::read_text(&Codes::file(run)).unwrap_or_default();
        let mut lines = text.lines().map(String::from);
        let mut next = || lines.next().unwrap_or_default();
        Codes {
            earlier_stamp: next(),
            earlier: next(),
            opened: next(),
        }
    }

    fn write(self, run: &Path) -> Result<()> {
        let text = [self.earlier_stamp, self.earlier, self.opened].join("\n");
        files::write(&Codes::file(run), text.as_bytes())
    }

    /// The code of the run that is there now.
    fn of(self, run: &Path) -> String {
        match self.earlier_stamp == stamp(run) {
            true => self.earlier,
            false => self.opened,
        }
    }
}

impl Learn {
    /// Where `run` and `watch` have a package's game write its last run.
    pub(in crate::command) fn last_run_file(&self, package: &str) -> Result<PathBuf> {
        files::make_folder(&self.last_runs())?;
        Ok(self.last_runs().join(format!("{package}.txt")))
    }

    fn last_runs(&self) -> PathBuf {
        self.root.join("target").join("last-runs")
    }

    /// Call it before a game plays, with its program as cargo left it. `is_reload` says that it
    /// replays the run of the program before it.
    pub(in crate::command) fn note_code(
        &self,
        package: &str,
        program: &Path,
        is_reload: bool,
    ) -> Result<()> {
        if !self.keeps_runs(package) {
            return Ok(());
        }
        let run = self.last_run_file(package)?;
        let mut codes = Codes::read(&run);
        if !is_reload {
            codes = Codes {
                earlier_stamp: stamp(&run),
                earlier: codes.of(&run),
                ..Codes::default()
            };
        }
        // An editor may be saving a file, which is no reason not to play.
        codes.opened = code_of(program).unwrap_or_default();
        codes.write(&run)
    }

    /// For a new game, which may have the name of one that is gone.
    pub(in crate::command) fn forget_last_run(&self, package: &str) -> Result<()> {
        files::remove(&self.last_runs().join(format!("{package}.txt")))
    }

    pub(super) fn last_run(&self, package: &str) -> Result<Option<Run>> {
        let file = self.last_run_file(package)?;
        let Some(bytes) = files::read(&file)? else {
            return Ok(None);
        };
        let parts = str::from_utf8(&bytes)
            .ok()
            .and_then(|it| it.split_once('\n'));
        let parts = parts.and_then(|(ticks, script)| Some((ticks.parse().ok()?, script)));
        let (ticks, script) = parts.with_context(words::last_run_is_damaged)?;
        let age = written(&file).and_then(|time| time.elapsed().ok());
        Ok(Some(Run {
            ticks,
            script: script.to_string(),
            age: age.unwrap_or_default(),
            code: Codes::read(&file).of(&file),
        }))
    }
}

fn written(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|it| it.modified()).ok()
}

fn stamp(file: &Path) -> String {
    format!("{:?}", written(file))
}

/// The fingerprint of all the code, art and levels that a program is built from.
fn code_of(program: &Path) -> Result<String> {
    let sources = cargo::sources_of(program)?;
    // A build script may name a folder.
    let sources = sources.iter().filter(|path| path.is_file());
    let contents = Result::<Vec<_>>::from_iter(sources.map(|path| files::read_exactly(path)))?;
    Ok(fingerprint::of_bytes(
        contents.iter().flatten().map(Vec::as_slice),
    ))
}
