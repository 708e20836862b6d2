//! Today's checkout, with an old workshop in it, as `git pull` would leave them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use fledgling_end_to_end::{Finished, Sandbox, root};

use crate::table::Release;

/// What a learner's copy needs of the repository.
const PARTS: [&str; 8] = [
    ".cargo",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "book",
    "chapters",
    "tests",
];

impl Release {
    /// Unpacks `NAME.tar.gz`, which gives `folder` a folder of that name.
    pub fn unpack(&self, name: &str, folder: &Path) {
        let path = format!("tests/fledgling/releases/{}/{name}.tar.gz", self.number);
        let file = File::open(root().join(path)).unwrap();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(file));
        archive.set_preserve_mtime(false);
        archive.unpack(folder).unwrap();
    }
}

/// Every release has the same folder in its turn, so that the tool and the libraries are built once.
pub struct Checkout {
    pub root: PathBuf,
    pub workshop: PathBuf,
    /// The rest of the learner's disk.
    pub elsewhere: Sandbox,
}

impl Checkout {
    /// Only builds are kept from the last time.
    pub fn with_workshop_of(release: &Release) -> Checkout {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("[2026] releases");
        fs::create_dir_all(&folder).unwrap();
        for part in PARTS {
            copy(&root().join(part), &folder.join(part));
        }
        let (workshop, builds) = (folder.join("workshop"), folder.join("builds"));
        _ = fs::rename(workshop.join("target"), &builds);
        for entry in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
            let mut kept = PARTS.iter().chain(&["builds", "target"]);
            if !kept.any(|&name| entry.file_name() == name) {
                remove(&entry.path());
            }
        }
        release.unpack("workshop", &folder);
        _ = fs::rename(&builds, workshop.join("target"));
        Checkout {
            root: folder,
            workshop,
            elsewhere: Sandbox::default(),
        }
    }

    /// Reads a file of the workshop.
    pub fn read(&self, file: &str) -> String {
        let text = fs::read_to_string(self.workshop.join(file));
        text.unwrap_or_else(|error| panic!("{file}: {error}"))
    }

    /// Changes the first `old` in a file of the workshop.
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let source = self.read(file);
        assert!(source.contains(old), "{file} has no {old}");
        fs::write(self.workshop.join(file), source.replacen(old, new, 1)).unwrap();
    }

    /// A cargo command in `folder`. `words` is split at spaces.
    pub fn cargo(&self, folder: &Path, words: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(words.split_whitespace()).current_dir(folder);
        cargo.env("XDG_DATA_HOME", self.elsewhere.path("data"));
        cargo.env("FLEDGLING_LANG", "en");
        cargo.env_remove("CARGO_TARGET_DIR");
        cargo
    }

    /// `cargo learn`, in the top folder.
    pub fn learn(&self, words: &str) -> Command {
        self.cargo(&self.root, &format!("learn {words}"))
    }
}

/// The standard output of a command that must exit with `status`.
#[track_caller]
pub fn output(command: &mut Command, status: i32) -> String {
    let Finished {
        code,
        stdout,
        stderr,
    } = command.output().unwrap().into();
    assert_eq!(code, Some(status), "{command:?}\n{stdout}{stderr}");
    stdout
}

/// Makes `to` a copy of `from`. A file that is already the same keeps its time, and so its build.
fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        if fs::read(from).ok() != fs::read(to).ok() {
            fs::copy(from, to).unwrap();
        }
    } else if !from.ends_with("node_modules") {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(to).unwrap().map(Result::unwrap) {
            if !from.join(entry.file_name()).exists() {
                remove(&entry.path());
            }
        }
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    }
}

fn remove(path: &Path) {
    fs::remove_file(path)
        .or_else(|_| fs::remove_dir_all(path))
        .unwrap();
}
