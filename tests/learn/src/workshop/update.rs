//! Handing out chapters, and keeping them in step with the checkout.
//!
//! A learner's file is always written before its base. After a kill between the two,
//! the next command finds that the file already has the change.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::merge::{EDITION, merge_chapter};
use super::{FORMAT, STATE, Workshop};
use crate::code::{manifest, source};
use crate::course::edits::{is_edited, moved_to};
use crate::course::{Chapter, Id};
use crate::language::{Language, TOOL};
use crate::system::files::{self, Files};
use crate::system::fingerprint;
use crate::system::paths::{self, shown};
use crate::words;

/// Where the checkout's version of a file goes when it cannot be merged with the learner's.
pub(super) const NEWER: &str = "newer";

impl Workshop<'_> {
    /// Gives the workshop the chapters that it needs, as the checkout has them now.
    pub(crate) fn update(&mut self) -> Result<()> {
        let (games, path) = (self.games()?, &self.course.order);
        let is_wanted = |id: Id| self.is_started(id) || self.folder(id).is_dir();
        // A learner's own game may import any chapter.
        let count = match games.is_empty() {
            true => path
                .iter()
                .rposition(|&id| is_wanted(id))
                .map_or(0, |last| last + 1),
            false => path.len(),
        };
        let mut ids = path[..count].to_vec();
        ids.retain(|&id| !id.is_project() || is_wanted(id));
        for &id in &ids {
            self.update_chapter(&self.course.chapter(id)?)?;
        }
        self.update_top(&ids, games)?;
        self.note_updates()
    }

    fn note_updates(&mut self) -> Result<()> {
        match std::mem::take(&mut self.updated).as_slice() {
            [] => {}
            [(path, backup)] => self
                .notes
                .push(words::updated_a_file(shown(path), shown(backup))),
            many => self.notes.push(words::updated_files(
                many.len(),
                shown(&self.root.join(super::BACKUPS)),
            )),
        }
        let newer = self.root.join(NEWER);
        let note = match files::list(&newer)?.as_slice() {
            [] => return Ok(()),
            [name] => words::a_file_clashes(name, shown(&newer.join(name))),
            many => words::files_clash(many.len(), shown(&newer)),
        };
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
        Ok(())
    }

    /// The chapter as the checkout would hand it out now.
    pub(super) fn handout(&self, chapter: &Chapter) -> Result<Files> {
        let is_solved = !self.is_started(chapter.id) && !chapter.id.is_project();
        let done = if is_solved { chapter.steps.len() } else { 0 };
        handout_at(chapter, self.starters_language(chapter.id), done)
    }

    /// The folder that has each of the chapter's files as it was handed out.
    pub(super) fn base(&self, id: Id) -> PathBuf {
        self.state("base").join(id.name())
    }

    fn update_chapter(&mut self, chapter: &Chapter) -> Result<()> {
        let (folder, base) = (self.folder(chapter.id), self.base(chapter.id));
        let package = self.state("checks").join(chapter.id.check_package());
        let checks = manifest::checks(chapter, &package)?;

        let started = self.is_started(chapter.id);
        if !folder.exists() {
            self.refuse_to_hide_loss(chapter.id)?;
            if started && base.exists() {
                self.forget(chapter.id)?;
            }
        }

        // Making a starter means parsing it, which every check would otherwise wait for.
        let mut sources = chapter.reference()?;
        sources.extend(files::read_folder(&chapter.steps_folder().join("starter"))?);
        let steps = files::read(&chapter.steps_folder().join("steps.toml"))?.unwrap_or_default();
        let language = self.starters_language(chapter.id);
        if language != Language::ENGLISH {
            for name in [TOOL, &chapter.name] {
                let file = language.catalogue_file(name);
                let bytes = files::read(&self.course.root.join(&file))?;
                sources.extend(bytes.map(|bytes| (file, bytes)));
            }
        }
        sources.insert(
            format!(
                "{FORMAT} {EDITION} {started} {}",
                fingerprint::of_files(&checks)
            ),
            steps,
        );
        let (stamp, stamp_path) = (
            fingerprint::of_files(&sources),
            base.with_extension("stamp"),
        );

        let mut is_settled = true;
        if !folder.exists() {
            let new = self.handout(chapter)?;
            files::mirror(&base, &new)?;
            self.make_folder(&folder, &new)?;
        } else if files::read(&stamp_path)?.as_deref() != Some(stamp.as_bytes()) {
            is_settled = self.merge_into(chapter)?;
        }
        files::mirror(&package, &checks)?;
        let tests = self.state("tests").join(&chapter.name);
        let way_in = manifest::way_in(chapter, &tests)?;
        files::write(&tests.join("checks.rs"), way_in.as_bytes())?;
        match is_settled {
            true => files::write(&stamp_path, stamp.as_bytes()),
            false => files::remove(&stamp_path),
        }
    }

    /// Drops the record of a chapter whose folder was deleted.
    fn forget(&mut self, id: Id) -> Result<()> {
        let folder = shown(&self.folder(id));
        self.notes.push(words::new_starter(folder));
        self.progress.records.insert(id, Default::default());
        self.mark_as_started(id)?;
        self.progress.save()
    }

    /// Makes a folder that appears whole, or not at all.
    pub(super) fn make_folder(&self, folder: &Path, files: &Files) -> Result<()> {
        let draft = self.state("draft");
        files::remove(&draft)?;
        files::mirror(&draft, files)?;
        files::rename(&draft, folder).with_context(|| words::cannot_make(folder.display()))
    }

    /// Gives false if a file does not parse. It may need more once it does, so the merge is not over.
    fn merge_into(&mut self, chapter: &Chapter) -> Result<bool> {
        let (folder, base_folder) = (self.folder(chapter.id), self.base(chapter.id));
        let (base, new) = (files::read_folder(&base_folder)?, self.handout(chapter)?);
        let mut yours = self.files(chapter.id)?;
        for name in new.keys() {
            // To some disks, the learner's `Bird.png` is this `bird.png`.
            if !yours.contains_key(name) {
                yours.extend(files::read(&folder.join(name))?.map(|it| (name.clone(), it)));
            }
        }
        let may_be_used = is_edited(&base, &yours) || !self.games()?.is_empty();
        let merged = merge_chapter(chapter, &base, &yours, &new, may_be_used);
        for name in yours
            .keys()
            .filter(|name| !merged.files.contains_key(*name))
        {
            files::remove(&folder.join(name))?;
        }
        for (name, bytes) in &merged.files {
            self.replace(&folder.join(name), base.get(name), yours.get(name), bytes)?;
        }
        for name in &merged.clashes {
            files::write(
                &self.root.join(NEWER).join(&chapter.name).join(name),
                &new[name],
            )?;
        }
        // What the checkout has dropped, and the learner keeps, is no edit of theirs.
        let mut handed_out = base;
        handed_out.retain(|name, _| merged.files.contains_key(name));
        handed_out.extend(new);
        files::mirror(&base_folder, &handed_out)?;
        if yours.keys().any(|name| !merged.files.contains_key(name)) {
            self.catch_up(Some(&chapter.name));
        }
        let mut code = source::places_for(&merged.files, "src/lib.rs");
        Ok(code.all(|(name, text)| !handed_out.contains_key(name) || source::items(text).is_ok()))
    }

    /// Puts `merged` in the place of `yours`, after a backup if that differs from its `base`.
    pub(super) fn replace(
        &mut self,
        path: &Path,
        base: Option<&Vec<u8>>,
        yours: Option<&Vec<u8>>,
        merged: &[u8],
    ) -> Result<()> {
        if yours.is_some_and(|yours| yours == merged) {
            return Ok(());
        }
        if yours.is_some() && yours != base {
            self.updated.push((path.to_path_buf(), self.back_up(path)?));
        }
        // An editor takes no lock, so it may have saved since the file was read.
        let on_disk = files::read_exactly(path)?;
        ensure!(
            on_disk.clone().map(files::unix_endings).as_ref() == yours,
            words::saved_during_an_update(shown(path))
        );
        // A link stays a link: it is the file behind it that changes.
        let file = paths::resolve(path)?;
        match (on_disk, str::from_utf8(merged)) {
            (None, _) => files::write(&file, merged),
            (Some(old), Ok(text)) if Some(&old) != yours => {
                files::write_durably(&file, text.replace('\n', "\r\n").as_bytes())
            }
            _ => files::write_durably(&file, merged),
        }
    }

    /// Puts back files of the chapter that were deleted, unless their code lives on in another.
    pub(super) fn restore_missing(&mut self, chapter: &Chapter) -> Result<()> {
        let (handout, yours) = (self.handout(chapter)?, self.files(chapter.id)?);
        for (name, bytes) in &handout {
            let path = self.folder(chapter.id).join(name);
            if path.symlink_metadata().is_err() && moved_to(&handout, &yours, name).is_none() {
                files::write(&path, bytes)?;
                self.notes.push(words::put_back(shown(&path)));
            }
        }
        Ok(())
    }
}

/// A workshop's copy of a chapter, with its first `done` steps solved.
pub(super) fn handout_at(chapter: &Chapter, language: Language, done: usize) -> Result<Files> {
    let mut files = chapter.stage_in(language, done)?;
    let checks = format!("../{STATE}/tests/{}/checks.rs", chapter.name);
    manifest::relocate(chapter, &mut files, &checks)?;
    Ok(files)
}
