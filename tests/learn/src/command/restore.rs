//! `restore`: bringing back files that have gone missing.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;

use super::args::Verb;
use super::{Learn, say};
use crate::system::paths::shown;
use crate::words;
use crate::workshop::is_the_tools;

/// More files than this are counted by folder.
const MOST_NAMED: usize = 12;

impl Learn {
    pub(super) fn restore(&self) -> Result<()> {
        let (restored, aside) = self.site().restore()?;
        if !restored.files.is_empty() {
            say(words::brought_back(shown(&self.root)));
            list(&restored.files);
        } else if restored.set_aside.is_empty() {
            say(words::nothing_is_missing());
        }
        if !restored.set_aside.is_empty() {
            say(words::set_aside_in(shown(&aside)));
            list(&restored.set_aside);
        }
        if !restored.older.is_empty() {
            let again = self.command_with(Verb::Restore, "");
            say(words::missing_before_that(again));
            list(&restored.older);
        }
        // Whoever finds nothing missing may be looking for edits that git has thrown away.
        if let Some((folder, names)) = self.site().earlier_versions()?
            && restored.files.is_empty()
        {
            say(words::old_versions_are_in(shown(&folder)));
            list(&names);
            say(words::older_versions_beside());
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
            1 => say(format!("  {}", name.display())),
            _ => say(format!(
                "  {}",
                words::folder_with_files(name.display(), count)
            )),
        }
    }
    if yours.len() < files.len() {
        say(format!("  {}", words::your_progress()));
    }
}
