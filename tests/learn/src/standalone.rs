//! A game as a cargo project that stands alone: `export --source`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml_edit::{DocumentMut, Item, table, value};

use crate::files::{self, Files, shown};
use crate::manifest::{self, at, entries};
use crate::source::{mentions, with_after_argument, without_anchors};
use crate::workshop::Workshop;

/// Lists each file that an export wrote, with its fingerprint.
const RECEIPT: &str = ".fledgling-export";

/// The files of a project that holds the package `name` of the workshop.
pub(crate) fn gather(workshop: &Workshop, name: &str) -> Result<Files> {
    let checkout = &workshop.course.root;
    let mut project = Project {
        workspace: files::read_toml(&workshop.root.join("Cargo.toml"))?,
        root: &workshop.root,
        shared: BTreeMap::new(),
        folders: Vec::new(),
        files: Files::new(),
    };
    let folder = workshop.root.join(name);
    let mut game = files::read_folder(&folder)?;
    game.retain(|file, _| !file.ends_with(".snap.new"));
    let mut manifest = files::read_toml(&folder.join("Cargo.toml"))?;
    if let Ok(id) = workshop.course.id(name) {
        let chapter = workshop.course.chapter(id)?;
        let snapshots = chapter.snapshots()?.into_iter();
        for file in snapshots
            .map(|it| format!("tests/snapshots/{it}"))
            .chain([format!("tests/{name}.rs")])
        {
            game.insert(file.clone(), files::read_text(&checkout.join(file))?.into());
        }
        manifest::remove_targets(&mut manifest, "test", name);
    }
    if let Some(main) = game.get_mut("src/main.rs") {
        let source = String::from_utf8_lossy(main);
        if !mentions(&source, "debug_strip") {
            let call = ".debug_strip(cfg!(debug_assertions))";
            *main = with_after_argument(&source, "run", call).into_bytes();
        }
    }
    project.add_dependencies(&mut manifest, &folder, &game, "")?;
    project.make_workspace(&mut manifest);

    let mut files = project.files;
    files.extend(game);
    files.insert("Cargo.toml".into(), manifest.to_string().into());
    files.insert(
        ".gitignore".into(),
        b"/target/\n*.snap.new\n*.pending-snap\n".into(),
    );
    files
        .entry("README.md".into())
        .or_insert(readme(name).into());
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        let text = files::read_text(&checkout.join(licence))?;
        files.entry(licence.into()).or_insert(text.into());
    }
    files.insert("Cargo.lock".into(), lock_file(workshop, &files)?);
    Ok(files)
}

struct Project<'a> {
    /// The workshop's manifest, and its folder.
    workspace: DocumentMut,
    root: &'a Path,
    /// Those of its shared dependencies that are used.
    shared: BTreeMap<String, Item>,
    /// The packages copied so far.
    folders: Vec<PathBuf>,
    files: Files,
}

impl Project<'_> {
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
                let item = table.get_mut(&name).context("a dependency has gone")?;
                let is_shared = item.get("workspace").is_some();
                let shared = at(&self.workspace, &["workspace", "dependencies", &name]);
                let mut shared = shared.filter(|_| is_shared).cloned();
                if shared.is_some() && !manifest::is_used(&name, sources) {
                    table.remove(&name);
                    continue;
                }
                let (item, from, to_top) = match &mut shared {
                    Some(shared) => (shared, self.root, ""),
                    None => (item, folder, to_top),
                };
                if let Some(path) = item.get("path").and_then(Item::as_str) {
                    let place = self.add_part(&files::resolve(&from.join(path))?)?;
                    item["path"] = value(format!("{to_top}{place}"));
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
        let parent = if folder.ends_with("tests/checks") {
            "tests"
        } else {
            "parts"
        };
        let place = format!("{parent}/{name}");
        if self.folders.iter().any(|done| done == folder) {
            return Ok(place);
        }
        self.folders.push(folder.to_path_buf());

        let mut manifest = files::read_toml(&folder.join("Cargo.toml"))?;
        for section in ["bin", "dev-dependencies", "example", "test"] {
            manifest.remove(section);
        }
        let mut sources = files::read_folder(folder)?;
        let others = ["examples/", "src/bin/", "src/main.rs", "tests/", "web/"];
        sources.retain(|file, _| !others.iter().any(|other| file.starts_with(other)));
        self.add_dependencies(&mut manifest, folder, &sources, "../../")?;
        sources.insert("Cargo.toml".into(), manifest.to_string().into());
        for (file, mut bytes) in sources {
            if let (true, Ok(source)) = (file.ends_with(".rs"), str::from_utf8(&bytes)) {
                bytes = without_anchors(source).into_bytes();
            }
            self.files.insert(format!("{place}/{file}"), bytes);
        }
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

/// The workshop's lock file, which cargo cuts down to what `project` uses.
fn lock_file(workshop: &Workshop, project: &Files) -> Result<Vec<u8>> {
    let draft = workshop.state("draft");
    files::remove(&draft)?;
    files::mirror(&draft, project)?;
    let versions = files::read(&workshop.root.join("Cargo.lock"))?;
    files::write(&draft.join("Cargo.lock"), &versions.unwrap_or_default())?;
    let mut cargo = crate::cargo::cargo();
    let output = cargo
        .args(["update", "--workspace"])
        .current_dir(&draft)
        .output();
    let (output, lock) = (
        output.context("cannot run cargo")?,
        files::read(&draft.join("Cargo.lock")),
    );
    files::remove(&draft)?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "cargo cannot load the project:\n{}",
        complaint.trim_end()
    );
    Ok(lock?.unwrap_or_default())
}

fn readme(name: &str) -> String {
    format!(
        "# {name}

A game made with Fledgling. To play it you need [Rust](https://rustup.rs) and a C compiler.

```sh
cargo run --release   # play
cargo run             # play, with the keys that freeze, step and show hitboxes
cargo run -- --help   # every key and flag
cargo test
```

`cargo build --release` leaves the game, as one file, in `target/release`. On Linux it needs X11 or
XWayland.

The game is in `src`. `parts` has the crates that it is built on. Those that came from Fledgling are
under the [MIT](LICENSE-MIT) or the [Apache 2.0](LICENSE-APACHE) licence, as you choose.
"
    )
}

/// Writes `project` into a folder that is new, empty, or an earlier export. It changes nothing if
/// that would replace a file that it did not write, or one that has been edited since.
pub(crate) fn write(folder: &Path, project: &Files) -> Result<()> {
    let line = |name: &str, bytes: &[u8]| {
        let fingerprint = files::fingerprint(&Files::from([(String::new(), bytes.to_vec())]));
        format!("{fingerprint} {name}\n")
    };
    let receipt = files::read(&folder.join(RECEIPT))?;
    ensure!(
        receipt.is_some() || files::is_empty(folder)?,
        "{} holds files that an export did not make, so it is left alone. Choose a new or empty folder.",
        shown(folder)
    );
    let receipt = String::from_utf8_lossy(&receipt.unwrap_or_default()).into_owned();
    let is_ours = |name: &str, bytes: &[u8]| receipt.contains(&line(name, bytes));
    for (name, new) in project {
        let path = folder.join(name);
        ensure!(
            files::read(&path)?.is_none_or(|old| old == *new || is_ours(name, &old)),
            "{} is not as an export left it, so nothing was written. Choose a new folder.",
            shown(&path)
        );
    }

    // Until the end, the receipt has both versions, so that an export that breaks off can be redone.
    let new_receipt = String::from_iter(project.iter().map(|(name, bytes)| line(name, bytes)));
    files::write(
        &folder.join(RECEIPT),
        format!("{receipt}{new_receipt}").as_bytes(),
    )?;
    for (name, old) in files::read_folder(folder)? {
        if !project.contains_key(&name) && is_ours(&name, &old) {
            files::remove(&folder.join(name))?;
        }
    }
    for (name, bytes) in project {
        files::write(&folder.join(name), bytes)?;
    }
    files::write(&folder.join(RECEIPT), new_receipt.as_bytes())
}
