//! `export`: a game in a form that can be sent.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Learn;
use super::args::Args;
use crate::files::{self, shown};
use crate::standalone;
use crate::workshop::Workshop;

impl Learn {
    pub(super) fn export(&self, typed: &str, args: &Args) -> Result<u8> {
        ensure!(
            args.page.is_some() || args.source.is_some(),
            "say what to export: --web FILE or --source DIR"
        );
        let workshop = self.open()?;
        let package = self.package(&workshop, Some(typed))?;
        self.note_undone_steps(&workshop, &package)?;
        if let Some(folder) = &args.source {
            self.export_source(&workshop, &package, folder)?;
        }
        match &args.page {
            Some(file) => self.export_web(&workshop, &package, file),
            None => Ok(0),
        }
    }

    fn export_source(&self, workshop: &Workshop, package: &str, folder: &Path) -> Result<()> {
        let folder = files::resolve(folder)?;
        ensure!(
            !folder.is_file(),
            "{} is a file, and --source needs a folder",
            shown(&folder)
        );
        let mut packages = folder.ancestors().skip(1).take_while(|it| *it != self.root);
        ensure!(
            !folder.starts_with(&self.root) || !packages.any(|it| it.join("Cargo.toml").is_file()),
            "{} is inside one of the workshop's crates. Choose a folder outside them.",
            shown(&folder)
        );
        standalone::write(&folder, &standalone::gather(workshop, package)?)?;
        say!(
            "{package} is in {}, with all that it needs.",
            shown(&folder)
        );
        say!("There, `cargo run --release` plays it and `cargo test` tests it.");
        Ok(())
    }
}
