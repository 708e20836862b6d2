//! A copy of the whole workshop, kept where no git command reaches. Every command refreshes it.
//!
//! | Path | Holds |
//! |---|---|
//! | `last/` | Each file as the last command saw it |
//! | `links/` | A hard link to each, which also has whatever an editor has written into it since |
//! | `missing/N/` | Files that one command found gone. Only `restore` removes them |
//! | `earlier/N/` | The old versions of files that one command found changed |

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::SystemTime;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use super::STATE;
use crate::system::{files, fingerprint};
use crate::words;

/// How many folders `earlier` keeps, and the size in bytes of the largest file that goes there.
const MOST_EARLIER: usize = 200;
const LARGEST_EARLIER: u64 = 5_000_000;
/// The parts of the tool's own folder that cannot be made again.
const KEPT_STATE: [&str; 4] = ["base", "format", "progress.toml", "started"];

/// Each file's size and time, by its path within a folder.
type Listing = BTreeMap<OsString, (u64, SystemTime)>;

/// How the workshop differs from `last`. A new file counts as changed.
struct Changes {
    gone: Vec<PathBuf>,
    changed: Vec<PathBuf>,
}

pub(super) struct SafetyCopy {
    workshop: PathBuf,
    folder: PathBuf,
}

/// What [`SafetyCopy::restore`] did. Its paths are from the workshop's top.
#[derive(Default)]
pub(crate) struct Restored {
    pub(crate) files: Vec<PathBuf>,
    /// Those whose place another file has taken.
    pub(crate) set_aside: Vec<PathBuf>,
    /// Those that went missing at some earlier time, and are still kept.
    pub(crate) older: Vec<PathBuf>,
}

impl SafetyCopy {
    /// git never cleans a `.git` folder. The checkout's outlasts even the workshop's own.
    pub(super) fn of(checkout: &Path, workshop: &Path) -> SafetyCopy {
        let inside = workshop.strip_prefix(checkout).ok();
        let path = inside.unwrap_or(workshop).as_os_str();
        let name = fingerprint::of_bytes([path.as_encoded_bytes()]);
        let own = workshop.join(".git").join("fledgling");
        let folder = match inside {
            Some(_) if own.is_dir() => own,
            Some(_) if checkout.join(".git").is_dir() => {
                checkout.join(".git").join("fledgling").join(name)
            }
            Some(_) if !workshop.join(".git").is_file() => own,
            _ => checkout.join("target").join("safety-copies").join(name),
        };
        SafetyCopy {
            workshop: workshop.to_path_buf(),
            folder,
        }
    }

    /// Whether the last command saw a workshop here.
    pub(super) fn has_workshop(&self) -> bool {
        self.folder
            .join("last")
            .join(STATE)
            .join("format")
            .is_file()
    }

    pub(super) fn exists(&self) -> bool {
        self.folder.is_dir()
    }

    /// The newest folder of earlier versions, and its files.
    pub(super) fn earlier_versions(&self) -> Result<Option<(PathBuf, Vec<PathBuf>)>> {
        let Some(folder) = numbered(&self.folder.join("earlier"))?.pop() else {
            return Ok(None);
        };
        let names = list(&folder)?.into_keys().map(PathBuf::from).collect();
        Ok(Some((folder, names)))
    }

    /// The copy of one of the workshop's folders, from the last time that any of it went missing.
    pub(super) fn missing_copy(&self, folder: &Path) -> Result<Option<PathBuf>> {
        let losses = numbered(&self.folder.join("missing"))?;
        let mut copies = losses.iter().rev().map(|loss| loss.join(folder));
        Ok(copies.find(|copy| copy.is_dir()))
    }

    /// Copies all that is new or changed, and gives the files that have gone.
    pub(super) fn refresh(&self) -> Result<Vec<PathBuf>> {
        let _lock = files::lock(&self.folder.join("lock"))?;
        let Changes { gone, changed } = self.changes()?;
        let lost = self.set_apart(gone, &changed)?;
        self.copy(&changed)?;
        Ok(lost)
    }

    /// Copies what a command has written. Files that it took from `removed_from` are no loss, and
    /// any others that have gone are left for the next command to report.
    pub(super) fn catch_up(&self, removed_from: Option<&Path>) -> Result<()> {
        let _lock = files::lock(&self.folder.join("lock"))?;
        let Changes { mut gone, changed } = self.changes()?;
        gone.retain(|name| removed_from.is_some_and(|folder| name.starts_with(folder)));
        self.let_go(&gone)?;
        self.copy(&changed)
    }

    /// Puts back the files that went missing last. One whose place is taken goes under `aside`.
    pub(super) fn restore(&self, aside: &Path) -> Result<Restored> {
        self.refresh()?;
        let _lock = files::lock(&self.folder.join("lock"))?;
        let mut restored = Restored::default();
        for loss in numbered(&self.folder.join("missing"))?.iter().rev() {
            let mut names = Vec::from_iter(list(loss)?.into_keys().map(PathBuf::from));
            names.retain(|name| !same(&loss.join(name), &self.workshop.join(name)));
            if !restored.files.is_empty() || !restored.set_aside.is_empty() {
                restored
                    .older
                    .extend(names.into_iter().filter(|it| !is_the_tools(it)));
                continue;
            }
            // The workshop opens again only once all the rest is back.
            names.sort_by_key(|name| *name == Path::new(STATE).join("format"));
            for name in names {
                let (copy, place) = (loss.join(&name), self.workshop.join(&name));
                let is_free = place.symlink_metadata();
                if is_free.is_err_and(|error| error.kind() == ErrorKind::NotFound) {
                    files::copy(&copy, &place)?;
                    restored.files.push(name);
                } else if !is_the_tools(&name) {
                    files::copy(&copy, &aside.join(&name))?;
                    restored.set_aside.push(name);
                }
            }
            // Nothing leaves here until `last` has it again.
            self.copy(&self.changes()?.changed)?;
            files::remove(loss)?;
        }
        Ok(restored)
    }

    fn last(&self, name: &Path) -> PathBuf {
        self.folder.join("last").join(name)
    }

    fn link(&self, name: &Path) -> PathBuf {
        self.folder.join("links").join(name)
    }

    fn changes(&self) -> Result<Changes> {
        let (copied, present) = thread::scope(|scope| {
            let copied = scope.spawn(|| list(&self.folder.join("last")));
            let present = list(&self.workshop);
            (copied.join().expect("a thread panicked"), present)
        });
        let (mut copied, mut changed) = (copied?, Vec::new());
        for (name, stamp) in present? {
            if copied.remove(&name) != Some(stamp) {
                changed.push(name.into());
            }
        }
        let gone = copied.into_keys().map(PathBuf::from).collect();
        Ok(Changes { gone, changed })
    }

    /// Moves to `missing` those of the files that are a loss, and gives their names.
    fn set_apart(&self, gone: Vec<PathBuf>, changed: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let is_renamed = |old: &Path| {
            let new = changed.iter().filter(|new| !self.last(new).exists());
            new.map(|new| self.workshop.join(new))
                .any(|new| same(&self.last(old), &new))
        };
        let is_spare = |name: &PathBuf| is_passing(name) || !is_the_tools(name) && is_renamed(name);
        let (mut spare, mut lost): (Vec<_>, Vec<_>) = gone.into_iter().partition(is_spare);
        // An update drops files that were handed out, and nobody wants only those back.
        let base = Path::new(STATE).join("base");
        if lost.iter().all(|name| name.starts_with(&base)) {
            spare.append(&mut lost);
        }
        self.let_go(&spare)?;
        for name in &lost {
            self.take_from_link(name, &mut None)?;
        }
        let loss = next_in(&self.folder.join("missing"))?;
        for name in &lost {
            move_file(&self.last(name), &loss.join(name))?;
            files::remove(&self.link(name))?;
        }
        Ok(lost)
    }

    fn copy(&self, changed: &[PathBuf]) -> Result<()> {
        let mut earlier = None;
        for name in changed {
            let (file, link) = (self.workshop.join(name), self.link(name));
            // git replaces a file with a new one, and the latest edits go with the old.
            if !same(&link, &file) {
                self.take_from_link(name, &mut earlier)?;
            }
            match self.take(&file, name, &mut earlier) {
                // An editor may be in the middle of saving it.
                Err(_) if !file.exists() => continue,
                taken => taken?,
            }
            // Linking again would look like an edit to `stale`, which would then touch the file.
            if modified(&link) == modified(&file) && same(&link, &file) {
                continue;
            }
            files::remove(&link)?;
            // Some disks have no hard links, and none has them from another.
            _ = fs::create_dir_all(link.parent().unwrap_or(&link))
                .and_then(|()| fs::hard_link(&file, &link));
        }
        Ok(())
    }

    fn take_from_link(&self, name: &Path, earlier: &mut Option<PathBuf>) -> Result<()> {
        match modified(&self.link(name)) > modified(&self.last(name)) {
            true => self.take(&self.link(name), name, earlier),
            false => Ok(()),
        }
    }

    /// Makes `file` the last version of `name`.
    fn take(&self, file: &Path, name: &Path, earlier: &mut Option<PathBuf>) -> Result<()> {
        let (copy, time) = (self.last(name), fs::metadata(file)?.modified()?);
        if !same(file, &copy) {
            let draft = self.folder.join("draft");
            files::copy(file, &draft)?;
            self.retire(name, earlier)?;
            move_file(&draft, &copy)?;
        }
        // Without the time, the next command has only to compare the bytes again.
        let opened = File::options().append(true).open(&copy);
        _ = opened.and_then(|copy| copy.set_modified(time));
        Ok(())
    }

    fn let_go(&self, names: &[PathBuf]) -> Result<()> {
        let mut earlier = None;
        for name in names {
            self.retire(name, &mut earlier)?;
            files::remove(&self.last(name))?;
            files::remove(&self.link(name))?;
        }
        Ok(())
    }

    /// Moves the last version of `name` into the folder `earlier`, which is chosen when first used.
    fn retire(&self, name: &Path, earlier: &mut Option<PathBuf>) -> Result<()> {
        let copy = fs::metadata(self.last(name));
        let is_small = copy.is_ok_and(|it| it.is_file() && it.len() <= LARGEST_EARLIER);
        if !is_small || is_the_tools(name) || is_passing(name) {
            return Ok(());
        }
        let all = self.folder.join("earlier");
        // One folder holds one version of a file.
        if earlier.as_ref().is_none_or(|it| it.join(name).exists()) {
            for oldest in numbered(&all)?.iter().rev().skip(MOST_EARLIER - 1) {
                files::remove(oldest)?;
            }
            *earlier = Some(next_in(&all)?);
        }
        move_file(&self.last(name), &earlier.get_or_insert(all).join(name))
    }
}

/// Whether this file of a workshop is written by the tool or by cargo.
pub(crate) fn is_the_tools(name: &Path) -> bool {
    name.starts_with(STATE) || name == "Cargo.lock"
}

/// Whether it is there to be deleted.
fn is_passing(name: &Path) -> bool {
    name.starts_with(super::update::NEWER) || files::is_litter(&name.to_string_lossy())
}

/// The files under `top`, less builds, repositories and what the tool makes again.
fn list(top: &Path) -> Result<Listing> {
    let state = top.join(STATE);
    let is_kept = |entry: &DirEntry| {
        let (name, depth) = (entry.file_name(), entry.depth());
        let is_made_again = depth == 2
            && entry.path().starts_with(&state)
            && !KEPT_STATE.iter().any(|kept| name == *kept);
        name != ".git" && (name != "target" || depth > 2) && !is_made_again
    };
    let mut found = Listing::new();
    for entry in WalkDir::new(top)
        .min_depth(1)
        .into_iter()
        .filter_entry(is_kept)
    {
        let entry = match entry {
            Err(error) if files::leads_nowhere_new(&error) => continue,
            entry => entry.with_context(|| words::cannot_read(top.display()))?,
        };
        if !entry.file_type().is_dir()
            && let Ok(file) = fs::metadata(entry.path())
            && file.is_file()
        {
            let name = entry.path().strip_prefix(top)?;
            found.insert(name.into(), (file.len(), file.modified()?));
        }
    }
    Ok(found)
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|it| it.modified()).ok()
}

fn same(a: &Path, b: &Path) -> bool {
    let size = |file: &Path| fs::metadata(file).map(|it| it.len()).ok();
    size(a) == size(b) && fs::read(a).is_ok_and(|a| fs::read(b).is_ok_and(|b| a == b))
}

/// A file may take the name of an emptied folder.
fn move_file(from: &Path, to: &Path) -> Result<()> {
    if to.is_dir() && list(to)?.is_empty() {
        files::remove(to)?;
    }
    fs::create_dir_all(to.parent().unwrap_or(to))
        .and_then(|()| files::rename(from, to))
        .with_context(|| words::cannot_write(to.display()))
}

/// The numbered folders in `parent`, oldest first.
fn numbered(parent: &Path) -> Result<Vec<PathBuf>> {
    let mut names = files::names(parent)?;
    names.retain(|name| name.parse::<u64>().is_ok());
    Ok(names.iter().map(|name| parent.join(name)).collect())
}

fn next_in(parent: &Path) -> Result<PathBuf> {
    let names = files::names(parent)?;
    let last = names.iter().filter_map(|it| it.parse::<u32>().ok()).max();
    Ok(parent.join(format!("{:06}", u64::from(last.unwrap_or(0)) + 1)))
}
