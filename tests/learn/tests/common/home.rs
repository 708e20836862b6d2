//! A folder with a workshop of the real chapters in it, `shop`.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{Ran, ran};

/// A workshop outside the checkout.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn learn(&self, words: &str) -> Ran {
        self.learn_in("", words)
    }

    /// With no `--workshop`, unless `folder` is the top.
    pub fn learn_in(&self, folder: &str, words: &str) -> Ran {
        let mut command = super::program();
        if folder.is_empty() {
            command.args(["--workshop", "shop"]);
        }
        command.args(words.split_whitespace());
        ran(command.current_dir(self.path(folder)))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name}");
        fs::write(self.path(name), self.read(name).replace(old, new)).unwrap();
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }
}
