//! Noticing a save.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use super::keys::Keys;
use crate::system::{files, process};

/// The files are looked at, not subscribed to. That works on any file system, and whether an editor
/// writes into a file or renames another over it. This is the pause between looks at the package.
pub(super) const POLL: Duration = Duration::from_millis(10);

/// The same for all else that it depends on, which is many more files.
const SLOW_POLL: Duration = Duration::from_millis(250);

/// Long enough for an editor to finish one save.
const SETTLE: Duration = Duration::from_millis(10);

/// A file, with its size and time.
pub(super) type Stamp = (PathBuf, u64, Option<SystemTime>);

/// The folders and files that a package's verdict, or its game, may depend on.
pub(super) struct Watched {
    pub(super) own: PathBuf,
    pub(super) others: Vec<PathBuf>,
}

/// How they stand at one moment.
pub(super) struct Stamps {
    own: Vec<Stamp>,
    others: Vec<Stamp>,
    taken: Instant,
}

impl Watched {
    pub(super) fn stamps(&self) -> Stamps {
        Stamps {
            taken: Instant::now(),
            own: stamps_of(&self.own),
            others: Vec::from_iter(self.others.iter().flat_map(|path| stamps_of(path))),
        }
    }

    /// Waits out the save that `stamps` shows, and says whether they still hold.
    pub(super) fn has_settled(&self, stamps: &Stamps) -> bool {
        thread::sleep(SETTLE.saturating_sub(stamps.taken.elapsed()));
        stamps_of(&self.own) == stamps.own
    }

    /// Waits for a key. It gives none if the package is saved, or it is time to look at the rest.
    pub(super) fn wait(&self, stamps: &Stamps, keys: &Keys) -> Option<char> {
        let began = Instant::now();
        while began.elapsed() < SLOW_POLL
            && !process::interrupted()
            && stamps_of(&self.own) == stamps.own
        {
            if let Some(key) = keys.next() {
                return Some(key);
            }
            thread::sleep(POLL);
        }
        None
    }
}

impl Stamps {
    /// Whether nothing has changed since `earlier` but in one folder of the package.
    pub(super) fn differ_only_in(&self, folder: &Path, earlier: &Stamps) -> bool {
        let is_outside = |stamp: &&Stamp| !stamp.0.starts_with(folder);
        let [now, before] = [self, earlier].map(|it| it.own.iter().filter(is_outside));
        now.eq(before) && self.others == earlier.others
    }

    /// What the files hold, for a build may give one a new time, which is no save.
    pub(super) fn contents(&self) -> Vec<Option<Vec<u8>>> {
        let files = self.own.iter().chain(&self.others);
        Vec::from_iter(files.map(|(path, ..)| fs::read(path).ok()))
    }
}

impl PartialEq for Stamps {
    fn eq(&self, other: &Stamps) -> bool {
        (&self.own, &self.others) == (&other.own, &other.others)
    }
}

/// Of a file, or of each in a folder.
pub(super) fn stamps_of(path: &Path) -> Vec<Stamp> {
    if !path.is_dir() {
        return Vec::from_iter(stamp(path.to_path_buf()));
    }
    let names = files::list(path).unwrap_or_default();
    let names = names.iter().filter(|name| !files::is_litter(name));
    Vec::from_iter(names.filter_map(|name| stamp(path.join(name))))
}

fn stamp(path: PathBuf) -> Option<Stamp> {
    let file = fs::metadata(&path).ok()?;
    Some((path, file.len(), file.modified().ok()))
}
