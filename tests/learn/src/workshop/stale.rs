//! cargo goes by modification times, so it misses a file that is moved back from a backup.
//! It also misses a new file, which can make a module ambiguous.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::Workshop;
use crate::check::MEASURED;
use crate::system::files::{self, Files};
use crate::system::fingerprint;
use crate::words;

/// Gives the present time to each file that changed since the last build but looks older.
pub(super) fn refresh(workshop: &Workshop) -> Result<()> {
    let record = workshop.state("built");
    let last_build = fs::metadata(&record)
        .and_then(|record| record.modified())
        .ok();
    let before = files::read_text(&record).unwrap_or_default();
    let before: BTreeSet<&str> = before.lines().collect();

    let mut now = String::new();
    let chapters = workshop.course.order.iter().map(|id| id.name());
    for package in chapters.chain(workshop.games()?) {
        let folder = workshop.root.join(&package);
        let mut sources = files::read_folder(&folder)?;
        // These come and go as the learner tunes, and are no reason to build again.
        sources.retain(|name, _| !name.starts_with(MEASURED));
        let names = String::from_iter(sources.keys().map(String::as_str));
        for (name, bytes) in sources {
            let path = folder.join(&name);
            let key = if name == "src/lib.rs" {
                names.clone()
            } else {
                name
            };
            let contents = fingerprint::of_files(&Files::from([(key, bytes)]));
            let line = |file: &Metadata| format!("{package} {contents} {:?}", changed_at(file));
            // An editor may be in the middle of saving it.
            let Ok(mut file) = fs::metadata(&path) else {
                continue;
            };
            let looks_older =
                last_build.is_none_or(|built| file.modified().is_ok_and(|time| time <= built));
            if looks_older
                && !before.contains(line(&file).as_str())
                && workshop.root.join("target").exists()
            {
                let touched = File::options()
                    .append(true)
                    .open(&path)
                    .or_else(|_| File::open(&path));
                file = touched
                    .and_then(|file| {
                        file.set_modified(SystemTime::now())
                            .and_then(|()| file.metadata())
                    })
                    .with_context(|| words::cannot_mark_as_changed(path.display()))?;
            }
            now += &line(&file);
            now.push('\n');
        }
    }
    // The record's own time is that of the build, so it is written even if it is the same.
    fs::write(&record, now).with_context(|| words::cannot_write(record.display()))
}

/// Tells a file that was swapped and swapped back, round a plain `cargo build`, from one left alone.
#[cfg(unix)]
fn changed_at(file: &Metadata) -> (i64, i64) {
    use std::os::unix::fs::MetadataExt;
    (file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn changed_at(file: &Metadata) -> Option<SystemTime> {
    file.created().ok()
}
