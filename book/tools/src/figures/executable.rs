//! Builds a chapter, an example or a stage, to be run as a reader would run it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use fledgling_learn::Build;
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
        let targets = example.map_or(vec!["--bins"], |name| vec!["--example", name]);
        let keep = |build: Build| copy_program(&build, example.unwrap_or(&package), folder.path());
        let path = if program.is_altered() {
            Stage::of(checkout, program)?.build(&targets, keep)?
        } else {
            let mut command = cargo(checkout.root());
            command.args(["build", "--package", &package]).args(targets);
            keep(fledgling_learn::build(command)?)?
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

/// Copies a built program into `folder`, out of the next build's way.
fn copy_program(build: &Build, name: &str, folder: &Path) -> Result<PathBuf> {
    if let Some(error) = build.errors.first() {
        bail!("it does not build:\n{}", error.text);
    }
    let built = build.program(name)?;
    let copy = folder.join(built.file_name().unwrap_or_default());
    fs::copy(built, &copy)?;
    Ok(copy)
}
