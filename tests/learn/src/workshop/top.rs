//! The files at the top of a workshop, which make it a cargo workspace and a git repository.

use anyhow::Result;

use super::merge::merge_file;
use super::update::NEWER;
use super::{STATE, Workshop};
use crate::code::manifest::{self, Layout};
use crate::course::Id;
use crate::system::files::{self, Files};
use crate::system::{fingerprint, paths};

impl Workshop<'_> {
    /// Fits them to a workshop that has these chapters and these games of the learner's own.
    pub(super) fn update_top(&mut self, ids: &[Id], games: Vec<String>) -> Result<()> {
        let packages = Vec::from_iter(ids.iter().map(|id| id.check_package()));
        for name in files::names(&self.state("checks"))? {
            if !packages.contains(&name) {
                files::remove(&self.state("checks").join(name))?;
            }
        }
        let left_out = self.left_out()?;
        let is_in = |name: &String| !left_out.contains(name);
        let checks = ids.iter().filter(|id| is_in(&id.name()));
        let checks = checks.map(|id| format!("{STATE}/checks/{}", id.check_package()));
        let mut tools = Vec::from_iter(checks);
        if self.root.starts_with(&self.course.root) {
            self.become_repository()?;
            tools.push(self.write_launcher()?);
        }
        let members = ids.iter().map(|id| id.name()).chain(games);
        let layout = Layout {
            root: &self.root,
            copy: &|id| Some(id.name()),
            members: members.filter(is_in).collect(),
            tools,
        };
        let ignored = ["trial/", "tests/*/snapshots/*.snap*", "built", "lock"];
        let ignored = ignored.map(|name| format!("/{STATE}/{name}\n")).concat();
        for (name, text) in [
            (
                "Cargo.toml",
                manifest::workspace(self.course, &layout)?.to_string(),
            ),
            (
                ".cargo/config.toml",
                manifest::cargo_config(self.course, &self.root)?,
            ),
            (".gitignore", format!("/target/\n{ignored}")),
        ] {
            self.update_file(name, text.as_bytes())?;
        }
        self.update_lock(&packages.concat())
    }

    /// `git clean -xfd` in the checkout spares an ignored folder only if it is a repository.
    /// These are the three things that make one, so git need not be installed.
    fn become_repository(&self) -> Result<()> {
        let git = self.root.join(".git");
        if git.is_file() || git.join("HEAD").exists() {
            return Ok(());
        }
        for folder in ["objects", "refs"] {
            files::make_folder(&git.join(folder))?;
        }
        files::write(&git.join("HEAD"), b"ref: refs/heads/main\n")
    }

    /// Brings one file up to `new`, and keeps every edit in it.
    fn update_file(&mut self, name: &str, new: &[u8]) -> Result<()> {
        let (path, base_path) = (self.root.join(name), self.state("base").join(name));
        let base = files::read(&base_path)?;
        match files::read(&path)? {
            None => files::write(&path, new)?,
            Some(_) if base.as_deref() == Some(new) => {}
            Some(yours) => match merge_file(name, base.as_ref(), &yours, new, &[]) {
                Some(merged) => self.replace(&path, base.as_ref(), Some(&yours), &merged)?,
                None => files::write(&self.root.join(NEWER).join(name), new)?,
            },
        }
        files::write(&base_path, new)
    }

    /// cargo cuts its lock file down to what the workshop uses, and a new chapter may use more.
    fn update_lock(&self, chapters: &str) -> Result<()> {
        let Some(versions) = files::read(&self.course.root.join("Cargo.lock"))? else {
            return Ok(());
        };
        let stamp = fingerprint::of_files(&Files::from([(chapters.into(), versions.clone())]));
        let path = paths::resolve(&self.root.join("Cargo.lock"))?;
        let stamp_path = self.state("base/Cargo.lock.stamp");
        match files::read(&path)? {
            None => files::write(&path, &versions)?,
            Some(_) if files::read(&stamp_path)?.as_deref() == Some(stamp.as_bytes()) => {}
            // One that cannot be read is for cargo to explain.
            Some(yours) => match manifest::merge_locks(&yours, &versions) {
                Ok(merged) => files::write_durably(&path, merged.as_bytes())?,
                Err(_) => return Ok(()),
            },
        }
        files::write(&stamp_path, stamp.as_bytes())
    }
}
