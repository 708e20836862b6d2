//! Which of a package's files may be sent.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::helper::helper;
use crate::code::manifest::TOOL_PROFILE;
use crate::code::source::without_anchors;
use crate::system::cargo;
use crate::system::files::{self, Files};
use crate::system::paths::{self, shown};
use crate::words;
use crate::workshop::{Game, Workshop};

/// Reads the packages of one game.
pub(crate) struct Sources<'a> {
    pub(super) workshop: &'a Workshop<'a>,
    pub(super) game: &'a Game,
    lister: PathBuf,
    /// The files that the game was built from.
    needed: BTreeSet<PathBuf>,
    /// The learner's files that are private, or that an editor left about.
    pub(super) left_behind: Vec<PathBuf>,
}

impl<'a> Sources<'a> {
    pub(crate) fn of(workshop: &'a Workshop<'a>, game: &'a Game) -> Result<Sources<'a>> {
        let lister = helper(workshop.course, "fledgling-unignored", TOOL_PROFILE)?;
        Ok(Sources {
            workshop,
            game,
            lister: lister.get_program().into(),
            needed: BTreeSet::from_iter(cargo::sources_of(game.program()?)?),
            left_behind: Vec::new(),
        })
    }

    /// Fails if the game was built from a file that git would ignore.
    pub(crate) fn ensure_public(&self) -> Result<()> {
        let builds = paths::resolve(&self.workshop.workspace().target)?;
        let mut packages = BTreeMap::<PathBuf, Vec<PathBuf>>::new();
        for file in &self.needed {
            let file = self.original(file);
            let is_learners =
                !file.starts_with(&builds) && self.workshop.course.folder_holding(&file).is_none();
            let package = file.ancestors().find(|it| it.join("Cargo.toml").is_file());
            if let Some(package) = package
                .or(file.parent())
                .filter(|_| is_learners && file.is_file())
            {
                packages
                    .entry(package.into())
                    .or_default()
                    .push(file.clone());
            }
        }
        for (package, needed) in packages {
            let public = self.unignored(&package)?.into_iter();
            let public = BTreeSet::from_iter(public.map(|name| package.join(name)));
            if let Some(private) = needed.iter().find(|file| !public.contains(*file)) {
                bail!(words::built_from_a_private_file(
                    &self.game.package,
                    shown(private)
                ));
            }
        }
        Ok(())
    }

    /// The learner's own file, for one in a stand-in.
    fn original(&self, file: &Path) -> PathBuf {
        let original = self.game.stand_ins.iter().find_map(|stand_in| {
            let name = file
                .strip_prefix(paths::resolve(&stand_in.folder).ok()?)
                .ok()?;
            Some(self.workshop.folder(stand_in.id).join(name))
        });
        original.unwrap_or(file.into())
    }

    /// The files of the package in `folder`, less those whose path begins with one of `unwanted`.
    pub(super) fn read(&mut self, folder: &Path, unwanted: &[&str]) -> Result<Files> {
        let mut stand_ins = self.game.stand_ins.iter();
        let stand_in = stand_ins.find(|it| self.workshop.folder(it.id) == folder);
        let from = paths::resolve(stand_in.map_or(folder, |it| &it.folder))?;
        let is_fledglings = self.workshop.course.folder_holding(folder).is_some();
        let (names, public) = match is_fledglings {
            true => (files::list(folder)?, None),
            false => (files::list_all(&from)?, Some(self.unignored(folder)?)),
        };

        let mut package = Files::new();
        for name in names {
            let (path, original) = (from.join(&name), folder.join(&name));
            if unwanted.iter().any(|start| name.starts_with(start)) || !path.is_file() {
                continue;
            }
            let is_needed = self.needed.contains(&paths::resolve(&path)?);
            let is_ignored =
                original.exists() && public.as_ref().is_some_and(|it| !it.contains(&name));
            // git would send where a link leads, and not what is there.
            let is_link = original.exists() && paths::resolve(&original)? != original;
            let is_doubtful = is_link || is_hidden(&name) || files::is_litter(&name);
            if is_ignored || is_doubtful && !is_needed {
                self.left_behind.extend(public.as_ref().map(|_| original));
                continue;
            }
            let mut bytes = files::read_exactly(&path)?.unwrap_or_default();
            if is_fledglings && name.ends_with(".rs") {
                bytes = without_anchors(&String::from_utf8_lossy(&bytes)).into_bytes();
            }
            package.insert(name, bytes);
        }
        Ok(package)
    }

    fn unignored(&self, folder: &Path) -> Result<BTreeSet<String>> {
        let output = Command::new(&self.lister).current_dir(folder).output();
        let output = output.with_context(|| words::cannot_read(shown(folder)))?;
        ensure!(
            output.status.success(),
            words::cannot_tell_what_is_ignored(
                shown(folder),
                String::from_utf8_lossy(&output.stderr).trim_end()
            )
        );
        let names = String::from_utf8_lossy(&output.stdout);
        Ok(names.split_terminator('\0').map(String::from).collect())
    }
}

/// Such files are settings, often with a secret in them. But git's rules go with the files.
fn is_hidden(name: &str) -> bool {
    let mut parts = name.split('/');
    parts.any(|part| part.starts_with('.') && part != ".gitignore")
}
