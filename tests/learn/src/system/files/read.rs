//! Reading.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use toml_edit::DocumentMut;

use super::{Files, list, list_all};
use crate::system::memo::Memo;
use crate::words;

/// The file's bytes, with Unix line endings if it is text, or `None` if there is no such file.
/// That suits parsing and comparing. A copy needs [`read_exactly`].
pub(crate) fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    Ok(read_exactly(path)?.map(unix_endings))
}

pub(crate) fn read_exactly(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| words::cannot_read(path.display())),
    }
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    let bytes = read(path)?.with_context(|| words::is_missing(path.display()))?;
    String::from_utf8(bytes).with_context(|| words::not_text(path.display()))
}

pub(crate) fn read_toml(path: &Path) -> Result<Arc<DocumentMut>> {
    static PARSED: Memo<DocumentMut> = Memo::new();
    let parsed = PARSED.parse(&read_text(path)?, str::parse);
    parsed.with_context(|| words::not_toml(path.display()))
}

pub(crate) fn unix_endings(bytes: Vec<u8>) -> Vec<u8> {
    match str::from_utf8(&bytes) {
        Ok(text) if text.contains('\r') => text.replace("\r\n", "\n").into_bytes(),
        _ => bytes,
    }
}

/// The files of [`list`], as [`read`] gives them.
pub(crate) fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for name in list(folder)? {
        files.extend(read(&folder.join(&name))?.map(|bytes| (name, bytes)));
    }
    Ok(files)
}

/// The files of [`list_all`], byte for byte.
pub(crate) fn read_folder_exactly(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for name in list_all(folder)? {
        files.extend(read_exactly(&folder.join(&name))?.map(|bytes| (name, bytes)));
    }
    Ok(files)
}
