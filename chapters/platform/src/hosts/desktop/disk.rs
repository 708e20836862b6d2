//! Changes a file so that a failure leaves it as it was.

mod atomic;

use atomic::patiently;
pub use atomic::rename;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// Gives the file what `write` writes: all of it, or none.
pub fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    if is_device(path) {
        return write(&mut File::create(path)?);
    }
    let path = real(path);
    atomic::replace(&path, &beside(&path, "draft"), |draft| {
        let mut file = File::create(draft)?;
        if let Ok(old) = path.metadata() {
            let _ = file.set_permissions(old.permissions()); // Some disks have none.
        }
        write(&mut file)?;
        file.sync_all()
    })
}

/// Finds out whether [`replace`] would work, and changes nothing.
pub fn check_replace(path: &Path) -> io::Result<()> {
    let try_to_make = |path: &Path| File::create_new(path).map(drop).and_then(|()| remove(path));
    if !path.exists() {
        return try_to_make(path);
    }
    patiently(|| File::options().append(true).open(path))?;
    if path.is_file() {
        try_to_make(&beside(path, "draft"))?;
    }
    Ok(())
}

/// A place to gather what `path` is to hold. It has no name, so not even a kill leaves it behind.
pub fn scratch_for(path: &Path) -> io::Result<File> {
    // On Windows, an earlier one may keep its name for as long as it is open.
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let ending = format!("scratch-{}", COUNT.fetch_add(1, Ordering::Relaxed));
    // The temporary folder is the second choice, since many systems keep it in memory.
    let name = match is_device(path) {
        true => beside(&std::env::temp_dir().join("device"), &ending),
        false => beside(path, &ending),
    };
    let file = File::create_new(&name)?;
    remove(&name)?;
    Ok(file)
}

fn remove(path: &Path) -> io::Result<()> {
    patiently(|| fs::remove_file(path))
}

/// Or a pipe.
fn is_device(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

/// A link stays a link: the file that it leads to is replaced.
fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A name in the file's own folder, since only a rename within one disk is all or nothing.
fn beside(path: &Path, ending: &str) -> PathBuf {
    real(path).with_file_name(format!(".fledgling-{}.{ending}", std::process::id()))
}
