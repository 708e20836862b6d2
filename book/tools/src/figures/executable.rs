//! Builds a chapter, an example or a stage, to be run as a reader would run it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::list::Program;
use super::stage::Stage;
use crate::Checkout;

pub struct Executable {
    path: PathBuf,
    package: String,
    /// It runs in here, so that what it writes is thrown away.
    folder: TempDir,
    /// Held so that nobody builds another stage over this one.
    _stage: Option<Stage>,
}

impl Executable {
    pub fn build(checkout: &Checkout, program: &Program) -> Result<Self> {
        let stage = program.is_altered().then(|| Stage::set(checkout, program));
        let stage = stage.transpose()?;
        let mut build = stage
            .as_ref()
            .map_or_else(|| cargo(checkout.root()), Stage::cargo);
        let package = program.package();
        build.args(["build", "--message-format=json-render-diagnostics"]);
        build.args(["--package", &package]);
        build.args(program.example.iter().flat_map(|name| ["--example", name]));

        let built = build.output().context("cannot start cargo")?;
        let errors = String::from_utf8_lossy(&built.stderr);
        ensure!(built.status.success(), "it does not build:\n{errors}");
        let path = String::from_utf8_lossy(&built.stdout)
            .lines()
            .find_map(|line| {
                let message: serde_json::Value = serde_json::from_str(line).ok()?;
                message["executable"].as_str().map(PathBuf::from)
            });
        Ok(Self {
            path: path.context("cargo built no program")?,
            package,
            folder: TempDir::new()?,
            _stage: stage,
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

/// A quiet cargo in this folder.
pub fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).arg("--quiet");
    cargo
}
