//! Leaving out of the workspace a package that cargo cannot load, such as one with a mistyped
//! dependency. While it is in, cargo builds nothing at all.

use std::path::MAIN_SEPARATOR;

use anyhow::Result;

use super::Workshop;
use crate::code::manifest;
use crate::system::files::{self, Files};
use crate::system::{fingerprint, paths};

/// The fingerprint of their manifests, then their names, a line each.
const LIST: &str = "left-out/packages";
/// cargo drops their versions from the lock file meanwhile.
const VERSIONS: &str = "left-out/Cargo.lock";

impl Workshop<'_> {
    /// The packages that are left out. All come back as soon as any of their manifests changes.
    pub(super) fn left_out(&self) -> Result<Vec<String>> {
        let Some(list) = files::read(&self.state(LIST))? else {
            return Ok(Vec::new());
        };
        let list = String::from_utf8_lossy(&list);
        let names = Vec::from_iter(list.lines().skip(1).map(String::from));
        if list.lines().next() == Some(&self.stamp_of(&names)?) {
            return Ok(names);
        }
        self.take_all_back()?;
        Ok(Vec::new())
    }

    /// Leaves out each package that cargo's `complaint` names and that `package` can do without,
    /// and whatever runs on those. It gives the first kind.
    pub(super) fn leave_out(&mut self, complaint: &str, package: &str) -> Result<Vec<String>> {
        let names_of =
            |package: &str| Vec::from_iter(self.runs_on(package).iter().map(|it| it.name()));
        let (needed, mut out) = (names_of(package), self.left_out()?);
        let chapters = self.course.order.iter().map(|id| id.name());
        let mut spare = Vec::from_iter(chapters.chain(self.games()?));
        spare.retain(|name| name != package && !needed.contains(name) && !out.contains(name));

        let is_named = |name: &String| {
            let folder = self.root.join(name).display().to_string();
            let ends = ['`', ')', MAIN_SEPARATOR];
            ends.iter()
                .any(|end| complaint.contains(&format!("{folder}{end}")))
        };
        let (named, others): (Vec<_>, Vec<_>) = spare.into_iter().partition(is_named);
        if named.is_empty() {
            return Ok(named);
        }
        if out.is_empty() {
            let versions = files::read(&self.root.join("Cargo.lock"))?;
            files::write(&self.state(VERSIONS), &versions.unwrap_or_default())?;
        }
        let runs_on_one = |name: &String| names_of(name).iter().any(|it| named.contains(it));
        out.extend(
            named
                .iter()
                .cloned()
                .chain(others.into_iter().filter(runs_on_one)),
        );
        let list = format!("{}\n{}\n", self.stamp_of(&out)?, out.join("\n"));
        files::write(&self.state(LIST), list.as_bytes())?;
        self.update()?;
        Ok(named)
    }

    /// The next update makes them members again.
    pub(super) fn take_all_back(&self) -> Result<()> {
        let path = paths::resolve(&self.root.join("Cargo.lock"))?;
        if let Some((now, before)) = files::read(&path)?.zip(files::read(&self.state(VERSIONS))?)
            && let Ok(merged) = manifest::merge_locks(&now, &before)
        {
            files::write_durably(&path, merged.as_bytes())?;
        }
        files::remove(&self.state("left-out"))
    }

    fn stamp_of(&self, names: &[String]) -> Result<String> {
        let mut manifests = Files::new();
        for name in names {
            let manifest = files::read(&self.root.join(name).join("Cargo.toml"))?;
            manifests.insert(name.clone(), manifest.unwrap_or_default());
        }
        Ok(fingerprint::of_files(&manifests))
    }
}
