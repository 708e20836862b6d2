//! `restore`: bringing back files that have gone missing.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;

use super::Learn;
use super::args::Verb;
use crate::system::files::shown;
use crate::workshop::is_the_tools;

/// More files than this are counted by folder.
const MOST_NAMED: usize = 12;

impl Learn {
    pub(super) fn restore(&self) -> Result<()> {
        let (restored, aside) = self.site().restore()?;
        if !restored.files.is_empty() {
            say!("Brought back, in {}:", shown(&self.root));
            list(&restored.files);
        } else if restored.set_aside.is_empty() {
            say!("No file of the workshop has gone missing.");
        }
        if !restored.set_aside.is_empty() {
            say!(
                "Other files have taken the place of these, so they are in {}:",
                shown(&aside)
            );
            list(&restored.set_aside);
        }
        if !restored.older.is_empty() {
            let again = self.command_with(Verb::Restore, "");
            say!("These went missing before that. If you want them too, once more: {again}");
            list(&restored.older);
        }
        // Whoever finds nothing missing may be looking for edits that git has thrown away.
        if let Some((folder, names)) = self.site().earlier_versions()?
            && restored.files.is_empty()
        {
            say!(
                "These changed last, and their old versions are in {}:",
                shown(&folder)
            );
            list(&names);
            say!("The folders beside that one have older versions.");
        }
        // A game that is back has to be a member of the workspace again.
        if self.site().exists()? {
            self.open()?;
        }
        Ok(())
    }
}

fn list(files: &[PathBuf]) {
    let yours = Vec::from_iter(files.iter().filter(|name| !is_the_tools(name)));
    let mut counts = BTreeMap::<PathBuf, usize>::new();
    for &name in &yours {
        let parts = if yours.len() > MOST_NAMED {
            1
        } else {
            usize::MAX
        };
        *counts.entry(name.iter().take(parts).collect()).or_default() += 1;
    }
    for (name, count) in counts {
        match count {
            1 => say!("  {}", name.display()),
            _ => say!("  {} ({count} files)", name.display()),
        }
    }
    if yours.len() < files.len() {
        say!("  what `cargo learn` knew of your progress");
    }
}
