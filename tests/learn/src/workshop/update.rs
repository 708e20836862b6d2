//! Handing out chapters, and keeping them in step with the checkout.
//!
//! A learner's file is always written before its base. After a kill between the two,
//! the next command finds that the file already has the change.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::merge::merge;
use super::{FORMAT, STATE, Workshop};
use crate::course::{Chapter, chapter_name};
use crate::files::{self, Files, shown};
use crate::manifest::{self, Layout, check_package};

/// Where the checkout's version of a file goes when it cannot be merged with the learner's.
const NEWER: &str = "newer";

impl Workshop<'_> {
    /// Gives the workshop every chapter up to the last one started, as the checkout has it now.
    pub(super) fn update(&mut self) -> Result<()> {
        self.become_repository()?;
        let numbers = &self.course.numbers;
        let last = numbers
            .iter()
            .rposition(|&number| self.is_started(number) || self.folder(number).is_dir());
        let numbers = &numbers[..last.map_or(0, |last| last + 1)];
        for &number in numbers {
            self.update_chapter(&self.course.chapter(number)?)?;
        }
        for name in files::names(&self.state("checks"))? {
            if !numbers.iter().any(|&number| check_package(number) == name) {
                files::remove(&self.state("checks").join(name))?;
            }
        }
        self.update_top()?;

        for name in files::list(&self.root.join(NEWER))? {
            let note = format!(
                "The checkout's {name} has changed where you edited yours, so yours is as it was.\n\
                 Copy what you want from {}, then delete that file.",
                shown(&self.root.join(NEWER).join(&name))
            );
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        Ok(())
    }

    /// `git clean -xfd` in the checkout spares an ignored folder only if it is a repository.
    /// These are the three things that make one, so git need not be installed.
    fn become_repository(&self) -> Result<()> {
        let git = self.root.join(".git");
        if git.is_file() || git.join("HEAD").exists() || !self.root.starts_with(&self.course.root) {
            return Ok(());
        }
        for folder in ["objects", "refs"] {
            fs::create_dir_all(git.join(folder))
                .with_context(|| format!("cannot make {}", git.display()))?;
        }
        files::write(&git.join("HEAD"), b"ref: refs/heads/main\n")
    }

    fn update_top(&mut self) -> Result<()> {
        let checks = format!("{STATE}/checks/");
        let layout = Layout {
            root: &self.root,
            chapters: "",
            checks: &checks,
            first_copy: 0,
        };
        let ignored = format!("/target/\n/{STATE}/trial/\n/{STATE}/built\n/{STATE}/lock\n");
        for (name, text) in [
            ("Cargo.toml", manifest::workspace(self.course, &layout)?),
            (".cargo/config.toml", manifest::cargo_config(self.course)),
            (".gitignore", ignored),
        ] {
            if !self.root.join(name).exists() {
                files::write(&self.root.join(name), text.as_bytes())?;
            }
            self.update_file(name, text.as_bytes(), &[])?;
        }

        // cargo cuts its copy down to what the workshop uses, and a new chapter may use more.
        if let Some(versions) = files::read(&self.course.root.join("Cargo.lock"))? {
            let chapters = files::names(&self.state("checks"))?.concat();
            let stamp = files::fingerprint(&Files::from([(chapters, versions.clone())]));
            let (path, stamp_path) = (
                self.root.join("Cargo.lock"),
                self.state("base/Cargo.lock.stamp"),
            );
            if !path.exists() || files::read(&stamp_path)?.as_deref() != Some(stamp.as_bytes()) {
                files::write(&path, &versions)?;
                files::write(&stamp_path, stamp.as_bytes())?;
            }
        }
        Ok(())
    }

    /// The chapter as the checkout would hand it out now.
    pub(super) fn handout(&self, chapter: &Chapter) -> Result<Files> {
        let done = if self.is_started(chapter.number) {
            0
        } else {
            chapter.steps.len()
        };
        let mut files = chapter.stage(done)?;
        manifest::relocate(chapter, &mut files, &self.folder(chapter.number))?;
        Ok(files)
    }

    pub(super) fn base(&self, number: u32) -> std::path::PathBuf {
        self.state("base").join(chapter_name(number))
    }

    fn update_chapter(&mut self, chapter: &Chapter) -> Result<()> {
        let (folder, base) = (self.folder(chapter.number), self.base(chapter.number));
        let package = self.state("checks").join(check_package(chapter.number));
        let checks = manifest::checks(chapter, &package)?;

        // Making a starter means parsing it, which every check would otherwise wait for.
        let mut sources = chapter.reference()?;
        let steps = files::read(&chapter.steps_folder().join("steps.toml"))?.unwrap_or_default();
        sources.insert(
            format!("{FORMAT} {} {checks}", self.is_started(chapter.number)),
            steps,
        );
        let (stamp, stamp_path) = (files::fingerprint(&sources), base.with_extension("stamp"));

        if !folder.exists() {
            let (new, draft) = (self.handout(chapter)?, self.state("draft"));
            files::remove(&draft)?;
            files::mirror(&base, &new)?;
            files::mirror(&draft, &new)?;
            fs::rename(&draft, &folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        } else if files::read(&stamp_path)?.as_deref() != Some(stamp.as_bytes()) {
            let new = self.handout(chapter)?;
            for (name, bytes) in &new {
                let steps = chapter
                    .functions()
                    .filter(|function| function.file == *name);
                let steps: Vec<&str> = steps.map(|function| function.name.as_str()).collect();
                self.update_file(&format!("{}/{name}", chapter.name), bytes, &steps)?;
            }
            for (name, old) in files::read_folder(&base)?
                .into_iter()
                .filter(|(name, _)| !new.contains_key(name))
            {
                if files::read(&folder.join(&name))? == Some(old) {
                    files::remove(&folder.join(&name))?;
                }
                files::remove(&base.join(&name))?;
            }
        }
        files::write(&package.join("Cargo.toml"), checks.as_bytes())?;
        files::write(&stamp_path, stamp.as_bytes())
    }

    /// Brings one file up to `new`, and keeps every edit in it.
    fn update_file(&mut self, name: &str, new: &[u8], steps: &[&str]) -> Result<()> {
        let (path, base_path) = (self.root.join(name), self.state("base").join(name));
        let base = files::read(&base_path)?;
        if base.as_deref() == Some(new) {
            return Ok(());
        }
        let on_disk = files::read_exactly(&path)?;
        match on_disk.clone().map(files::unix_endings) {
            Some(yours) if yours == new => {}
            Some(yours) if Some(&yours) != base.as_ref() => {
                match merge_text(base.as_deref(), &yours, new, steps) {
                    Some(merged) if merged.as_bytes() == yours => {}
                    Some(merged) => {
                        let backup = self.back_up(&path)?;
                        let had_crlf = on_disk.as_ref() != Some(&yours);
                        let merged = if had_crlf {
                            merged.replace('\n', "\r\n")
                        } else {
                            merged
                        };
                        replace_unless_saved(&path, &on_disk, merged.as_bytes())?;
                        let (path, backup) = (shown(&path), shown(&backup));
                        self.notes.push(format!(
                            "Updated {path} and kept your edits. The old file is in {backup}."
                        ));
                    }
                    None => files::write(&self.root.join(NEWER).join(name), new)?,
                }
            }
            _ => replace_unless_saved(&path, &on_disk, new)?,
        }
        files::write(&base_path, new)
    }

    /// Puts back files of the chapter that were deleted.
    pub(super) fn restore_missing(&mut self, chapter: &Chapter) -> Result<()> {
        for (name, bytes) in self.handout(chapter)? {
            let path = self.folder(chapter.number).join(name);
            if path.symlink_metadata().is_err() {
                files::write(&path, &bytes)?;
                self.notes
                    .push(format!("Put back {}, which was missing.", shown(&path)));
            }
        }
        Ok(())
    }
}

fn merge_text(base: Option<&[u8]>, yours: &[u8], new: &[u8], steps: &[&str]) -> Option<String> {
    let text = |bytes| str::from_utf8(bytes).ok();
    merge(text(base?)?, text(yours)?, text(new)?, steps)
}

/// An editor takes no lock, so it may have saved since `was` was read.
fn replace_unless_saved(path: &Path, was: &Option<Vec<u8>>, bytes: &[u8]) -> Result<()> {
    let is_same = files::read_exactly(path)? == *was;
    anyhow::ensure!(
        is_same,
        "{} was saved during an update. Run the command again.",
        shown(path)
    );
    match was {
        Some(_) => files::write_durably(path, bytes),
        None => files::write(path, bytes),
    }
}
