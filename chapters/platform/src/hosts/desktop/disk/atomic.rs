//! Replacing a file in one step. `cargo learn` takes in this file too.

use retry::{OperationResult, delay, retry};
use std::path::Path;
use std::{fs, io};

/// Has `write` make a `draft`, which then takes the place of `path`. They must be on one disk.
pub fn replace(
    path: &Path,
    draft: &Path,
    write: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    write(draft)
        .and_then(|()| rename(draft, path))
        .inspect_err(|_| _ = patiently(|| fs::remove_file(draft)))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

/// On Windows, a virus scanner or an indexer holds a file for a moment after it changes, and
/// meanwhile it cannot be moved or replaced. So there `change` is tried again, for five seconds.
pub fn patiently<T>(mut change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |cause: &io::Error| {
        cfg!(windows)
            && matches!(
                cause.raw_os_error(),
                Some(ACCESS_DENIED | SHARING_VIOLATION)
            )
    };
    let pauses = delay::Fixed::from_millis(20).take(250);
    retry(pauses, || match change() {
        Ok(result) => OperationResult::Ok(result),
        Err(cause) if is_held(&cause) => OperationResult::Retry(cause),
        Err(cause) => OperationResult::Err(cause),
    })
    .map_err(|failure| failure.error)
}
