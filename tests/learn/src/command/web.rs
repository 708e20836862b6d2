//! `export --web` and `run --web`: a game as one page.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use super::{Learn, NOT_YET, note};
use crate::files::{self, shown};
use crate::process;
use crate::web::{self, WasmToolchain};
use crate::workshop::Workshop;

/// How long a program may take to print its help.
const HELP_LIMIT: Duration = Duration::from_secs(10);

impl Learn {
    pub(super) fn export_web(&self, workshop: &Workshop, package: &str, file: &Path) -> Result<u8> {
        let file = files::resolve(file)?;
        web::ensure_replaceable(&file)?;
        let Some(page) = self.make_page(workshop, package, None)? else {
            return Ok(NOT_YET);
        };
        // The build takes long enough for a file to have come since.
        web::ensure_replaceable(&file)?;
        files::write_durably(&file, page.as_bytes())?;
        let size = page.len().div_ceil(1000);
        say!("{package} is in {} ({size} KB).", shown(&file));
        say!("That one file is the whole game: open it, send it, or put it on any web host.");
        Ok(0)
    }

    pub(super) fn play_web(&self, typed: Option<&str>, example: Option<&str>) -> Result<u8> {
        let workshop = self.open()?;
        let package = self.package(&workshop, typed)?;
        self.note_undone_steps(&workshop, &package)?;
        let Some(page) = self.make_page(&workshop, &package, example)? else {
            return Ok(NOT_YET);
        };
        let name = example.map_or(package.clone(), |example| format!("{package}.{example}"));
        let folder = workshop.workspace().target.join("pages");
        let file = folder.join(format!("{name}.html"));
        files::write(&file, page.as_bytes())?;
        // In full, because it may have to be pasted into a browser.
        say!("To play your copy, open {}", file.display());
        if io::stdout().is_terminal()
            && let Err(cause) = open::that_detached(&file)
        {
            note(&format!("cannot open a browser: {cause}"));
        }
        Ok(0)
    }

    /// The page for a package's game or one of its examples, or `None` if it does not compile.
    fn make_page(
        &self,
        workshop: &Workshop,
        package: &str,
        example: Option<&str>,
    ) -> Result<Option<String>> {
        let workspace = workshop.workspace();
        let toolchain = WasmToolchain::find(&workspace.root)?.with_context(|| {
            let command = WasmToolchain::ADD_TARGET;
            format!("a web page needs Rust's WebAssembly target.\nAdd it with: {command}")
        })?;
        let (build, name) = self.build_game(workshop, package, example)?;
        if !build.errors.is_empty() {
            eprintln!("{}", self.compile_errors(package, &build.errors));
            return Ok(None);
        }
        let title = title_of(build.program(name)?)?;

        eprintln!("Building {name} for the web. The first time is long.");
        let kind = example.map_or("--bin", |_| "--example");
        let (checkout, target) = (&self.course.root, workspace.target.join("web"));
        let module = toolchain.build(checkout, &target, &["-p", package, kind, name])?;
        web::assemble(checkout, title.as_deref().unwrap_or(name), &module).map(Some)
    }
}

/// Only a running game knows its title, which it prints above its usage.
fn title_of(program: &Path) -> Result<Option<String>> {
    let mut command = Command::new(program);
    command.arg("--help");
    let help = process::run(command, HELP_LIMIT, &|| false)?.output;
    let above = help.split_once("\n\nUsage:").map(|(above, _)| above);
    Ok(above.and_then(|text| text.lines().last()).map(String::from))
}
