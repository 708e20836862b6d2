//! Builds a chapter, an example or a stage, to be run as a reader would run it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::list::Program;
use super::process::cargo;
use super::stage::Stage;
use crate::Checkout;

pub struct Executable {
    path: PathBuf,
    package: String,
    /// It runs in here, so that what it writes is thrown away.
    folder: TempDir,
}

impl Executable {
    pub fn build(checkout: &Checkout, program: &Program) -> Result<Self> {
        let folder = TempDir::new()?;
        let (package, example) = (program.package(), program.example.as_deref());
        let path = if program.is_altered() {
            Stage::of(checkout, program)?.build_into(folder.path(), example)?
        } else {
            build_finished(checkout, &package, example)?
        };
        Ok(Self {
            path,
            package,
            folder,
        })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        // `cargo run` sets this, and a chapter's help reads it.
        command.env("CARGO_PKG_NAME", &self.package);
        command.current_dir(self.folder());
        command
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }
}

fn build_finished(checkout: &Checkout, package: &str, example: Option<&str>) -> Result<PathBuf> {
    let mut build = cargo(checkout.root());
    build.args(["build", "--message-format=json-render-diagnostics"]);
    build.args(["--package", package]);
    build.args(example.iter().flat_map(|name| ["--example", name]));
    let built = build.output().context("cannot start cargo")?;
    let errors = String::from_utf8_lossy(&built.stderr);
    ensure!(built.status.success(), "it does not build:\n{errors}");

    let messages = String::from_utf8_lossy(&built.stdout);
    let path = messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    });
    path.context("cargo built no program")
}
