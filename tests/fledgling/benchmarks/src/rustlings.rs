//! The baseline for a verdict: `rustlings run`, on a solved exercise that has tests.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Outcome;
use crate::cargo::{cargo, checkout, output, seconds};
use crate::saves::with_statement;

const VERSION: &str = "6.5.0";
const EXERCISE: &str = "if1";
const FILE: &str = "exercises/03_if/if1.rs";

pub struct Rustlings {
    program: PathBuf,
    folder: PathBuf,
    unsolved: String,
    edits: u32,
}

impl Rustlings {
    /// Installs it under the checkout's `target`, and has it put its exercises in `scratch`.
    pub fn install(scratch: &Path) -> Outcome<Rustlings> {
        let root = checkout().join("target/rustlings");
        let install = ["install", "--locked", "rustlings", "--version", VERSION];
        output(cargo(scratch).args(install).arg("--root").arg(&root))?;
        let (program, folder) = (root.join("bin/rustlings"), scratch.join("rustlings"));
        output(Command::new(&program).arg("init").current_dir(scratch))?;
        Ok(Rustlings {
            unsolved: fs::read_to_string(folder.join(FILE))?,
            program,
            folder,
            edits: 0,
        })
    }

    /// Saves a new right answer, and gives the seconds until it has passed.
    pub fn time_an_edit(&mut self) -> Outcome<f64> {
        self.edits += 1;
        let answer = format!("std::hint::black_box({}); a.max(b)", self.edits);
        let solved = with_statement(&self.unsolved, "bigger", &answer)?;
        fs::write(self.folder.join(FILE), solved)?;
        let mut run = Command::new(&self.program);
        run.args(["run", EXERCISE]).current_dir(&self.folder);
        seconds(run.env_remove("CARGO_TARGET_DIR"))
    }
}
