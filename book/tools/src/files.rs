//! Files of a checkout, named by their path from its root with `/` on every system.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// A checkout of the project.
pub struct Checkout {
    root: PathBuf,
}

impl Checkout {
    /// The checkout that this tool was built from.
    pub fn this() -> Self {
        let tools = Path::new(env!("CARGO_MANIFEST_DIR"));
        Self::at(tools.ancestors().nth(2).unwrap_or(tools))
    }

    /// The checkout in this folder.
    pub fn at(root: &Path) -> Self {
        Self { root: root.into() }
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    pub(crate) fn has(&self, file: &str) -> bool {
        self.root.join(file).is_file()
    }

    pub(crate) fn bytes(&self, file: &str) -> Result<Vec<u8>> {
        fs::read(self.root.join(file)).with_context(|| format!("cannot read {file}"))
    }

    /// A file's text, with the same line ends on every system.
    pub(crate) fn text(&self, file: &str) -> Result<String> {
        let text = String::from_utf8(self.bytes(file)?);
        let text = text.with_context(|| format!("{file} is not UTF-8"))?;
        Ok(text.replace("\r\n", "\n"))
    }

    pub(crate) fn write(&self, file: &str, bytes: &[u8]) -> Result<()> {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {file}"))
    }

    /// Every file under a folder, sorted, without hidden files and build output. A folder that
    /// does not exist has none.
    pub(crate) fn files_under(&self, folder: &str) -> Result<Vec<String>> {
        let names = fledgling_learn::files_in(&self.root.join(folder))?;
        let mut files = Vec::from_iter(names.iter().map(|name| format!("{folder}/{name}")));
        files.sort();
        Ok(files)
    }
}
