//! Reading folders, and writing files so that none is ever left half written.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result};
use retry::OperationResult;

/// Writers hold a lock, so one name will do for a draft, and a kill leaves at most one stray file.
const DRAFT: &str = ".fledgling-draft";

/// The files of a folder, by their path within it, written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The file's bytes, with Unix line endings if it is text, or `None` if there is no such file.
/// That suits parsing and comparing. A copy needs [`read_exactly`].
pub(crate) fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    Ok(read_exactly(path)?.map(unix_endings))
}

pub(crate) fn read_exactly(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
    }
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    let bytes = read(path)?.with_context(|| format!("{} is missing", path.display()))?;
    String::from_utf8(bytes).with_context(|| format!("{} is not UTF-8 text", path.display()))
}

pub(crate) fn read_toml(path: &Path) -> Result<toml_edit::DocumentMut> {
    let text = read_text(path)?;
    text.parse()
        .with_context(|| format!("{} is not valid TOML", path.display()))
}

pub(crate) fn unix_endings(bytes: Vec<u8>) -> Vec<u8> {
    match str::from_utf8(&bytes) {
        Ok(text) if text.contains('\r') => text.replace("\r\n", "\n").into_bytes(),
        _ => bytes,
    }
}

/// The names in a folder, sorted. A missing folder has none.
pub(crate) fn names(folder: &Path) -> Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let mut names = Vec::new();
    for entry in entries {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

/// Whether a folder is missing, or has nothing but what `git init`, a build or macOS leaves there.
pub(crate) fn is_empty(folder: &Path) -> Result<bool> {
    let is_build = |name: &str| name == "target" && folder.join("target/CACHEDIR.TAG").is_file();
    let is_nothing = |name: &String| name == ".git" || name == ".DS_Store" || is_build(name);
    Ok(names(folder)?.iter().all(is_nothing))
}

/// Whether an editor, git, insta or the system left this file about.
pub(crate) fn is_litter(path: &str) -> bool {
    const ENDINGS: [&str; 13] = [
        "~",
        ".bak",
        ".bk",
        ".orig",
        ".rej",
        ".swo",
        ".swp",
        ".tmp",
        ".snap.new",
        ".pending-snap",
        ".ds_store",
        "thumbs.db",
        DRAFT,
    ];
    let name = path
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or(path)
        .to_lowercase();
    name.starts_with('#') || name.starts_with(".#") || ENDINGS.iter().any(|it| name.ends_with(it))
}

/// Every file under `folder`, less hidden ones, editors' drafts, and a build folder at its top.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let is_hidden = |name: &str| name.starts_with(['.', '#']) || name.ends_with('~');
    list_without(folder, "target", &is_hidden)
}

/// The same with the hidden files, but for a repository's.
pub(crate) fn list_all(folder: &Path) -> Result<Vec<String>> {
    list_without(folder, "target", &|name| name == ".git")
}

fn list_without(folder: &Path, at_top: &str, skip: &dyn Fn(&str) -> bool) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for name in names(folder)? {
        if skip(&name) || name == at_top {
            continue;
        }
        let path = folder.join(&name);
        if path.is_dir() {
            let inner = list_without(&path, "", skip)?;
            found.extend(inner.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            found.push(name);
        }
    }
    Ok(found)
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

/// Replaces the file in one step, unless it already holds these bytes.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, false)
}

/// The same for a file that could not be made again: it reaches the disk before it takes the name.
pub(crate) fn write_durably(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, true)
}

fn replace(path: &Path, bytes: &[u8], durably: bool) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    replace_by(path, |draft| {
        let mut file = File::create(draft)?;
        file.write_all(bytes)?;
        if durably {
            file.sync_all()?;
        }
        Ok(())
    })
}

/// Replaces `to` in one step with a copy of `from`, which has its permissions too.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<()> {
    replace_by(to, |draft| fs::copy(from, draft).map(drop))
}

fn replace_by(path: &Path, write: impl Fn(&Path) -> io::Result<()>) -> Result<()> {
    let draft = path.with_file_name(DRAFT);
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| write(&draft))
        .and_then(|()| rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

/// On Windows a virus scanner holds a new file for a moment, and meanwhile it cannot be moved or
/// removed. So there `change` is tried again, for five seconds.
fn patiently(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |cause: &io::Error| {
        cfg!(windows)
            && matches!(
                cause.raw_os_error(),
                Some(ACCESS_DENIED | SHARING_VIOLATION)
            )
    };
    let pauses = retry::delay::Fixed::from_millis(20).take(250);
    retry::retry(pauses, || match change() {
        Err(cause) if is_held(&cause) => OperationResult::Retry(cause),
        Err(cause) => OperationResult::Err(cause),
        Ok(()) => OperationResult::Ok(()),
    })
    .map_err(|failure| failure.error)
}

/// Makes a folder that the tool owns hold exactly `files`.
pub(crate) fn mirror(folder: &Path, files: &Files) -> Result<()> {
    // Removing comes first: to some disks, `Bird.png` and `bird.png` are one file.
    for name in list_all(folder)? {
        if !files.contains_key(&name) {
            remove(&folder.join(name))?;
        }
    }
    for (name, bytes) in files {
        write(&folder.join(name), bytes)?;
    }
    Ok(())
}

/// Removes a file or a folder, if it is there.
pub(crate) fn remove(path: &Path) -> Result<()> {
    let removed = patiently(|| match path.is_dir() {
        true => fs::remove_dir_all(path),
        false => fs::remove_file(path),
    });
    match removed {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other.with_context(|| format!("cannot remove {}", path.display())),
    }
}

/// Holds a lock until the file is dropped, or the process ends.
pub(crate) fn lock(path: &Path) -> Result<File> {
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(path)?;
        if file.try_lock().is_err() {
            eprintln!("Waiting for another command to finish.");
            file.lock()?;
        }
        io::Result::Ok(file)
    };
    attempt().with_context(|| format!("cannot lock {}", path.display()))
}

/// A hash (FNV-1a) that stays the same from one Rust release to the next.
pub fn hash(bytes: impl IntoIterator<Item = u8>) -> String {
    let hash = bytes
        .into_iter()
        .fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
        });
    format!("{hash:016x}")
}

/// The hash of these files' names and bytes.
pub(crate) fn fingerprint(files: &Files) -> String {
    let bytes = files
        .iter()
        .flat_map(|(name, bytes)| name.bytes().chain(bytes.iter().copied()));
    hash(bytes)
}

/// An absolute path with no links or `..` in it, whether or not its end exists yet.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path).context("that is not a path")?;
    match (dunce::canonicalize(&path), path.parent(), path.file_name()) {
        (Ok(real), ..) => Ok(real),
        (Err(_), Some(parent), Some(name)) => Ok(resolve(parent)?.join(name)),
        (Err(error), ..) => Err(error).with_context(|| format!("cannot find {}", path.display())),
    }
}

/// The path as a learner would type it from the current folder, or else in full.
/// The current folder is named in words, since a lone dot reads as a full stop.
pub(crate) fn shown(path: &Path) -> String {
    let here = resolve(Path::new(".")).unwrap_or_default();
    match path.strip_prefix(here) {
        Ok(inside) if inside.as_os_str().is_empty() => "this folder".to_string(),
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
