//! A pass counts only against the checks as committed.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::course::{Chapter, layout};
use crate::words;

/// In a copy with no history, the runner's own tests that every step has checks, and that every
/// snapshot is used, are what remains.
pub(super) fn refuse_edited_checks(chapter: &Chapter) -> Result<()> {
    if !chapter.root.join(".git").exists() {
        return Ok(());
    }
    let mut git = Command::new("git");
    git.current_dir(&chapter.root)
        .env("GIT_OPTIONAL_LOCKS", "0")
        .env_remove("GIT_DIR")
        .env_remove("GIT_INDEX_FILE")
        .env_remove("GIT_WORK_TREE");
    git.args(["diff", "--name-only", "--ignore-space-at-eol", "HEAD", "--"]);
    git.args([
        format!("{}/src", layout::CHECK_LIBRARY),
        layout::checks_file(chapter.id),
        layout::checks_folder(chapter.id) + "/*",
        format!("{}/{}__*", layout::SNAPSHOTS, chapter.name),
    ]);
    let output = git.output().with_context(words::a_pass_needs_git)?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        words::git_failed(output.status, complaint.trim_end())
    );
    let edited = String::from_utf8_lossy(&output.stdout);
    let edited = Vec::from_iter(edited.split_whitespace());
    ensure!(
        edited.is_empty(),
        words::checks_are_edited(edited.join(" "))
    );
    Ok(())
}
