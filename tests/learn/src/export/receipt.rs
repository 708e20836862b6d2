//! Writing a project into its folder, over nothing but what an export left there.

use std::path::{Component, Path};

use anyhow::{Result, ensure};

use crate::system::files::{self, Files};
use crate::system::fingerprint;
use crate::system::paths::shown;
use crate::words;

/// Lists each file that an export wrote, with its fingerprint.
const RECEIPT: &str = ".fledgling-export";

pub(super) fn is_export(folder: &Path) -> bool {
    folder.join(RECEIPT).is_file()
}

fn read(folder: &Path) -> Result<String> {
    let receipt = files::read(&folder.join(RECEIPT))?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&receipt).into_owned())
}

/// Line endings do not count, since git may change them.
fn line(name: &str, bytes: &[u8]) -> String {
    let bytes = files::unix_endings(bytes.to_vec());
    let fingerprint = fingerprint::of_bytes([&bytes[..]]);
    format!("{fingerprint} {name}\n")
}

/// Fails unless the folder is new, empty or an earlier export, and `project` would replace no file
/// there that an export did not write, or that has been edited since.
pub(crate) fn ensure_writable(folder: &Path, project: &Files) -> Result<()> {
    ensure!(
        is_export(folder) || files::is_empty(folder)?,
        words::folder_is_no_export(shown(folder))
    );
    let receipt = read(folder)?;
    for (name, new) in project {
        let path = folder.join(name);
        let old = files::read_exactly(&path)?.map(|old| line(name, &old));
        ensure!(
            old.is_none_or(|old| old == line(name, new) || receipt.contains(&old)),
            words::exported_file_is_edited(shown(&path))
        );
    }
    Ok(())
}

/// Writes `project`, and gives the files of an earlier export that it removed. Call
/// [`ensure_writable`] first.
pub(crate) fn write(folder: &Path, project: &Files) -> Result<Vec<String>> {
    let (receipt, mut removed) = (read(folder)?, Vec::new());
    // Until the end, the receipt has both versions, so that an export that breaks off can be redone.
    let new_receipt = String::from_iter(project.iter().map(|(name, bytes)| line(name, bytes)));
    files::write(
        &folder.join(RECEIPT),
        format!("{receipt}{new_receipt}").as_bytes(),
    )?;
    for (_, name) in receipt.lines().filter_map(|line| line.split_once(' ')) {
        let is_inside = |part| matches!(part, Component::Normal(_));
        if project.contains_key(name) || !Path::new(name).components().all(is_inside) {
            continue;
        }
        let path = folder.join(name);
        if files::read_exactly(&path)?.is_some_and(|old| receipt.contains(&line(name, &old))) {
            files::remove(&path)?;
            removed.push(name.to_string());
        }
    }
    for (name, bytes) in project {
        files::write(&folder.join(name), bytes)?;
    }
    files::write(&folder.join(RECEIPT), new_receipt.as_bytes())?;
    Ok(removed)
}
