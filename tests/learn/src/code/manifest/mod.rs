//! The manifests that make copies of chapters into a cargo workspace.

mod edit;
mod merge;

use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, value};

use crate::course::{Chapter, Course, Id, layout};
use crate::system::files::{self, Files};
use crate::system::paths;
use crate::words;
pub(crate) use edit::*;
pub(crate) use merge::{merge, merge_locks, with_used_dependencies};

const WORKSPACE: &str = r#"# An ordinary cargo workspace. The platform and the checks stay in the checkout.
[workspace]
resolver = "3"

[workspace.package]

[workspace.dependencies]

# An undone step uses none of what is there for it. A verdict shows the warnings of a done one.
[workspace.lints.rust]
dead_code = "allow"
unused_imports = "allow"
unused_mut = "allow"
unused_variables = "allow"
"#;

/// The packages whose own settings a workshop takes from the checkout's profiles. Every workshop
/// builds each of them, as it must: cargo warns of a name that it cannot find.
const TUNED: [&str; 9] = [
    "*",
    "fastrand",
    "getrandom",
    "insta",
    "linux-raw-sys",
    "rustix",
    "similar",
    "tempfile",
    "x11-dl",
];

/// The profile that `cargo learn` itself is built with.
pub(crate) const TOOL_PROFILE: &str = "learn";

/// From the checkout's top: the settings that let `cargo learn` start in a broken workshop.
pub(crate) const SHORTCUT: &str = "target/launcher/shortcut.toml";

const CHECKS: &str = r#"# Written again by every `cargo learn` command.
[package]
name = ""
version.workspace = true
edition.workspace = true

[dependencies]

[[test]]
name = ""
path = "checks.rs"
"#;

const WAY_IN: &str = "//! Written again by every `cargo learn` command.\n\n#[rustfmt::skip]\n";

const CARGO_CONFIG: &str = r#"# Two copies of a chapter that share a build folder can be taken for each other.
[build]
build-dir = "{workspace-root}/target"
"#;

/// The way from `folder` to the checkout: relative from inside it, so that both can move.
pub(crate) fn way_to(checkout: &Path, folder: &Path) -> Result<String> {
    Ok(match folder.strip_prefix(checkout) {
        Ok(inside) => "../".repeat(inside.components().count()),
        Err(_) => format!("{}/", paths::as_text(checkout)?),
    })
}

/// Where a workspace keeps its members.
pub(crate) struct Layout<'a> {
    pub(crate) root: &'a Path,
    /// The folder of a chapter's copy, or `None` to use the checkout's own.
    pub(crate) copy: &'a dyn Fn(Id) -> Option<String>,
    /// The folders of the packages that plain cargo works on. They are listed one by one, because
    /// cargo takes a `[` anywhere in the path as part of a pattern.
    pub(crate) members: Vec<String>,
    /// The folders of the other packages.
    pub(crate) tools: Vec<String>,
}

/// The workspace's `Cargo.toml`, with the checkout's dependencies and profiles.
pub(crate) fn workspace(course: &Course, layout: &Layout) -> Result<DocumentMut> {
    let reference = files::read_toml(&course.root.join("Cargo.toml"))?;
    let mut manifest: DocumentMut = WORKSPACE.parse()?;
    let workspace = &mut manifest["workspace"];
    workspace["members"] = list(layout.members.iter().chain(&layout.tools));
    workspace["default-members"] = list(layout.members.iter());
    for (name, item) in entries(at(&reference, &["workspace", "package"])) {
        workspace["package"][name] = item.clone();
    }
    let checkout = way_to(&course.root, layout.root)?;
    for (name, item) in entries(at(&reference, &["workspace", "dependencies"])) {
        let mut item = item.clone();
        if let Some(path) = item.get("path").and_then(Item::as_str) {
            let copy = Id::parse(name).and_then(layout.copy);
            item["path"] = value(copy.unwrap_or(format!("{checkout}{path}")));
        }
        workspace["dependencies"][name] = item;
    }

    manifest["profile"] = heading();
    for (name, profile) in entries(reference.get("profile")) {
        manifest["profile"][name] = with_packages(profile, |name| TUNED.contains(&name));
    }
    Ok(manifest)
}

/// A workshop's profiles, less what is there only for the checks and for `cargo learn`.
pub(crate) fn profiles_for_a_game(workshop: &DocumentMut) -> Item {
    let mut profiles = heading();
    for (name, profile) in entries(workshop.get("profile")) {
        if name != TOOL_PROFILE {
            profiles[name] = with_packages(profile, |name| !TUNED.contains(&name));
        }
    }
    profiles
}

/// A copy of a profile, which has settings of their own for only the `wanted` packages.
fn with_packages(profile: &Item, wanted: fn(&str) -> bool) -> Item {
    let copy = |table, keep: &dyn Fn(&str) -> bool| {
        let kept = entries(table).filter(|(key, _)| keep(key));
        Table::from_iter(kept.map(|(key, item)| (key, item.clone())))
    };
    let mut settings = copy(Some(profile), &|key| key != "package");
    let packages = copy(profile.get("package"), &wanted);
    if !packages.is_empty() {
        settings["package"] = Item::Table(packages);
    }
    Item::Table(settings)
}

/// The package, in `folder`, that runs a chapter's checks.
pub(crate) fn checks(chapter: &Chapter, folder: &Path) -> Result<Files> {
    let reference = files::read_toml(&chapter.reference_folder().join("Cargo.toml"))?;
    let mut manifest: DocumentMut = CHECKS.parse()?;
    manifest["package"]["name"] = value(chapter.id.check_package());
    manifest["test"][0]["name"] = value(chapter.id.check_package());
    manifest["dependencies"][&chapter.name] = inherited();
    for (name, item) in dependencies(&reference) {
        manifest["dependencies"][name] = item.clone();
    }
    Ok(Files::from([
        ("Cargo.toml".into(), manifest.to_string().into()),
        ("checks.rs".into(), way_in(chapter, folder)?.into()),
    ]))
}

/// A test program, in `folder`, that takes in the checkout's checks.
///
/// No target of a workshop is a file of the checkout, since `cargo fmt` and `cargo insta` change
/// what lies beside a target.
pub(crate) fn way_in(chapter: &Chapter, folder: &Path) -> Result<String> {
    let path = way_to(&chapter.root, folder)? + &layout::checks_file(chapter.id);
    Ok(format!("{WAY_IN}#[path = {path:?}]\nmod checks;\n"))
}

/// Fits a chapter's own manifest to a copy, whose checks are the test program at `checks`.
pub(crate) fn relocate(chapter: &Chapter, files: &mut Files, checks: &str) -> Result<()> {
    let bytes = files
        .get_mut("Cargo.toml")
        .with_context(words::has_no_manifest)?;
    let mut manifest = parse(bytes)?;
    let tests = manifest.get_mut("test");
    for test in tests
        .and_then(Item::as_array_of_tables_mut)
        .into_iter()
        .flat_map(|it| it.iter_mut())
    {
        if test.get("name").and_then(Item::as_str) == Some(&chapter.name) {
            test["path"] = value(checks);
        }
    }
    // For the learner's own snapshot tests.
    manifest["dev-dependencies"]["insta"].or_insert(inherited());
    *bytes = manifest.to_string().into_bytes();
    Ok(())
}

/// The value of `include` in cargo's settings, for one file that need not be there.
pub(crate) fn optional_include(path: &str) -> Item {
    let mut file = InlineTable::from_iter([("path", path)]);
    file.insert("optional", true.into());
    value(Array::from_iter([file]))
}

/// The `.cargo/config.toml` of a workshop at `root`.
pub(crate) fn cargo_config(course: &Course, root: &Path) -> Result<String> {
    let mut config: DocumentMut = CARGO_CONFIG.parse()?;
    if root.starts_with(&course.root) {
        let shortcut = format!("{}{SHORTCUT}", way_to(&course.root, &root.join(".cargo"))?);
        config["include"] = optional_include(&shortcut);
    } else {
        let manifest = format!("{}Cargo.toml", way_to(&course.root, root)?);
        let run = [
            "run",
            "--profile",
            TOOL_PROFILE,
            "--manifest-path",
            &manifest,
        ];
        let alias = run
            .into_iter()
            .chain(["--package", "fledgling-learn", "--"]);
        config["alias"] = toml_edit::table();
        config["alias"]["learn"] = value("learn-from-workshop");
        config["alias"]["learn-from-workshop"] = value(Array::from_iter(alias));
    }
    Ok(config.to_string())
}
