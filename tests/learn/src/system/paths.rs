//! Paths in full, and as a learner reads and types them.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result};

use crate::words;

/// An absolute path with no links or `..` in it, whether or not its end exists yet.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path).with_context(words::not_a_path)?;
    match (dunce::canonicalize(&path), path.parent(), path.file_name()) {
        (Ok(real), ..) => Ok(real),
        (Err(_), Some(parent), Some(name)) => Ok(resolve(parent)?.join(name)),
        (Err(error), ..) => Err(error).with_context(|| words::cannot_find(path.display())),
    }
}

/// The path as a learner would type it from the current folder, or else in full.
/// The current folder is named in words, since a lone dot reads as a full stop.
pub(crate) fn shown(path: &Path) -> String {
    let here = resolve(Path::new(".")).unwrap_or_default();
    match path.strip_prefix(here) {
        Ok(inside) if inside.as_os_str().is_empty() => words::this_folder(),
        Ok(inside) => inside
            .components()
            .collect::<PathBuf>()
            .display()
            .to_string(),
        Err(_) => path.display().to_string(),
    }
}

/// The same as one word of a command.
pub(crate) fn typed(path: &Path) -> String {
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "-_.:/".contains(letter) || letter == MAIN_SEPARATOR
    };
    match shown(path) {
        _ if resolve(Path::new(".")).is_ok_and(|here| here == path) => ".".to_string(),
        text if text.chars().all(is_plain) => text,
        // Double quotes are the only ones that every shell knows, but these letters act inside them.
        text if !text.contains(['"', '$', '`', '!']) => format!("\"{text}\""),
        text if cfg!(windows) => format!("'{}'", text.replace('\'', "''")),
        text => format!("'{}'", text.replace('\'', "'\\''")),
    }
}

/// The path as text, for a manifest or one of cargo's settings.
pub(crate) fn as_text(path: &Path) -> Result<&str> {
    path.to_str()
        .with_context(|| words::not_unicode(path.display()))
}
