//! A game as a cargo project that stands alone: `export --source`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use toml_edit::{DocumentMut, Item, table, value};

use super::notices;
use super::sources::Sources;
use crate::code::manifest::{self, at, entries};
use crate::course::{Id, layout};
use crate::system::files::{self, Files};
use crate::system::paths;
use crate::words;
use crate::workshop::Workshop;

const IGNORED: &str = "/target/\n*.snap.new\n*.pending-snap\n";

/// A game, with all that it needs but a lock file.
#[derive(Default)]
pub(crate) struct Project {
    pub(crate) files: Files,
    /// The folders that hold only what Fledgling gave the learner, each with a `/` at its end.
    pub(crate) given: Vec<String>,
    /// The learner's files that are not in it.
    pub(crate) left_behind: Vec<PathBuf>,
}

pub(crate) fn gather(sources: Sources) -> Result<Project> {
    let (workshop, name) = (sources.workshop, &sources.game.package);
    let checkout = &workshop.course.root;
    let notices = notices(checkout, sources.game)?;
    let mut parts = Parts {
        workshop,
        workspace: files::read_toml(&workshop.root.join("Cargo.toml"))?,
        sources,
        shared: BTreeMap::new(),
        folders: Vec::new(),
        project: Project::default(),
    };
    let folder = paths::resolve(&workshop.root.join(name))?;
    let mut own = parts.sources.read(&folder, &[])?;
    let mut manifest = DocumentMut::clone(&*files::read_toml(&folder.join("Cargo.toml"))?);
    if let Some(id) = workshop.course.known(name) {
        let chapter = workshop.course.chapter(id)?;
        let snapshots = chapter.snapshots()?.into_iter();
        let modules = files::list(&chapter.checks_folder())?.into_iter();
        for file in snapshots
            .map(|it| format!("{}/{it}", layout::SNAPSHOTS))
            .chain(modules.map(|it| format!("{}/{it}", layout::checks_folder(id))))
            .chain([layout::checks_file(id)])
        {
            own.insert(file.clone(), files::read_text(&checkout.join(file))?.into());
        }
        manifest::remove_targets(&mut manifest, "test", name);
    }
    parts.add_dependencies(&mut manifest, &folder, &own, "")?;
    parts.make_workspace(&mut manifest);

    let mut project = parts.project;
    project.given.sort();
    project.left_behind = parts.sources.left_behind;
    let files = &mut project.files;
    files.extend(own);
    files.insert("Cargo.toml".into(), manifest.to_string().into());
    let ignored = files.entry(".gitignore".into()).or_default();
    if ignored.last().is_some_and(|&last| last != b'\n') {
        ignored.push(b'\n');
    }
    ignored.extend(IGNORED.as_bytes());
    let mut readme = words::project_readme(name);
    for notice in notices {
        (files.entry(notice.name.into())).or_insert(notice.text.into());
        readme += &notice.in_readme;
    }
    files.entry("README.md".into()).or_insert(readme.into());
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        let text = files::read_text(&checkout.join(licence))?;
        files.entry(licence.into()).or_insert(text.into());
    }
    Ok(project)
}

/// The packages that a game is built on, as they are gathered.
struct Parts<'a> {
    workshop: &'a Workshop<'a>,
    /// The workshop's manifest.
    workspace: Arc<DocumentMut>,
    sources: Sources<'a>,
    /// Those of its shared dependencies that are used.
    shared: BTreeMap<String, Item>,
    /// The packages copied so far.
    folders: Vec<PathBuf>,
    project: Project,
}

impl Parts<'_> {
    /// Copies each package that `sources` use, and points `manifest` at the copies.
    /// `to_top` leads from the manifest's new place to the project's top.
    fn add_dependencies(
        &mut self,
        manifest: &mut DocumentMut,
        folder: &Path,
        sources: &Files,
        to_top: &str,
    ) -> Result<()> {
        for table in manifest::dependency_tables(manifest) {
            let names = Vec::from_iter(table.iter().map(|(name, _)| name.to_string()));
            for name in names {
                let item = table.get_mut(&name).expect("it was just listed");
                let is_shared = item.get("workspace").is_some();
                let shared = at(&self.workspace, &["workspace", "dependencies", &name]);
                let mut shared = shared.filter(|_| is_shared).cloned();
                if shared.is_some() && !manifest::is_used(&name, sources) {
                    table.remove(&name);
                    continue;
                }
                let (item, from, to_top) = match &mut shared {
                    Some(shared) => (shared, self.workshop.root.as_path(), ""),
                    None => (item, folder, to_top),
                };
                if let Some(path) = item.get("path").and_then(Item::as_str) {
                    let place = self.add_part(&paths::resolve(&from.join(path))?)?;
                    item["path"] = value(format!("{to_top}{place}"));
                }
                if let ("platform", Some(shared)) = (name.as_str(), &mut shared) {
                    manifest::add_feature(shared, "exported");
                }
                self.shared.extend(shared.map(|item| (name, item)));
            }
        }
        Ok(())
    }

    /// Copies the library of the package in `folder`, and gives its place in the project.
    fn add_part(&mut self, folder: &Path) -> Result<String> {
        let name = folder.file_name().unwrap_or_default().display();
        // The checks look for their snapshots beside themselves.
        let parent = if folder.ends_with(layout::CHECK_LIBRARY) {
            "tests"
        } else {
            "parts"
        };
        let place = format!("{parent}/{name}");
        if self.folders.iter().any(|done| done == folder) {
            return Ok(place);
        }
        self.folders.push(folder.to_path_buf());

        let mut manifest = DocumentMut::clone(&*files::read_toml(&folder.join("Cargo.toml"))?);
        for section in ["bin", "dev-dependencies", "example", "test"] {
            manifest.remove(section);
        }
        let mut others = vec!["examples/", "src/bin/", "src/main.rs", "tests/", "web/"];
        // The platform's notices go to the project's top, and only those that apply.
        others.extend(
            self.workshop
                .course
                .folder_holding(folder)
                .map(|_| "licences/"),
        );
        let mut sources = self.sources.read(folder, &others)?;
        self.add_dependencies(&mut manifest, folder, &sources, "../../")?;
        sources.insert("Cargo.toml".into(), manifest.to_string().into());

        let id = Id::parse(&name.to_string()).filter(|&id| self.workshop.folder(id) == folder);
        let is_given = match id {
            Some(id) => !self.workshop.is_edited(id)?,
            None => self.workshop.course.folder_holding(folder).is_some(),
        };
        self.project
            .given
            .extend(is_given.then(|| format!("{place}/")));
        let placed = sources
            .into_iter()
            .map(|(file, it)| (format!("{place}/{file}"), it));
        self.project.files.extend(placed);
        Ok(place)
    }

    /// Gives the game's manifest what it and its parts had from the workshop's.
    fn make_workspace(&self, manifest: &mut DocumentMut) {
        let copy = |keys: &[&str]| {
            let entries = entries(at(&self.workspace, keys));
            Item::Table(entries.map(|(key, item)| (key, item.clone())).collect())
        };
        manifest["workspace"] = table();
        let workspace = &mut manifest["workspace"];
        workspace["package"] = copy(&["workspace", "package"]);
        workspace["dependencies"] = Item::Table(self.shared.clone().into_iter().collect());
        workspace["lints"] = manifest::heading();
        workspace["lints"]["rust"] = copy(&["workspace", "lints", "rust"]);
        manifest["profile"] = manifest::profiles_for_a_game(&self.workspace);
    }
}
