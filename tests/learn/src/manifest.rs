//! The manifests that make copies of chapters into a cargo workspace.

use std::path::Path;

use anyhow::{Context, Result};
use toml::{Table, Value};

use crate::course::{Chapter, Course, chapter_number};
use crate::files::{self, Files};

/// The package, and its one test program, that runs a chapter's checks.
///
/// It is apart from the chapter so that a check need not link the game too, and
/// does not rely on a manifest that the learner edits.
pub(crate) fn check_package(number: u32) -> String {
    format!("check{number:02}")
}

/// The way from `folder` to the checkout: relative from inside it, so that both can move.
fn way_to(checkout: &Path, folder: &Path) -> Result<String> {
    Ok(match folder.strip_prefix(checkout) {
        Ok(inside) => "../".repeat(inside.components().count()),
        Err(_) => format!(
            "{}/",
            checkout
                .to_str()
                .context("the checkout's path is not Unicode")?
        ),
    })
}

fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

/// Where a workspace keeps its members.
pub(crate) struct Layout<'a> {
    pub(crate) root: &'a Path,
    /// What goes before `chapter12` in a path from the root.
    pub(crate) chapters: &'a str,
    /// What goes before `check12`.
    pub(crate) checks: &'a str,
    /// Earlier chapters than this are the checkout's own.
    pub(crate) first_copy: u32,
}

/// The workspace's `Cargo.toml`, with the checkout's dependencies and profiles.
pub(crate) fn workspace(course: &Course, layout: &Layout) -> Result<String> {
    let reference = Value::Table(files::read_toml(&course.root.join("Cargo.toml"))?);
    let section = |name: &str| {
        let section = reference
            .get("workspace")
            .and_then(|workspace| workspace.get(name));
        let section = section.and_then(Value::as_table).cloned();
        section.with_context(|| format!("the checkout's Cargo.toml has no [workspace.{name}]"))
    };
    let checkout = way_to(&course.root, layout.root)?;
    let mut dependencies = section("dependencies")?;
    for (name, dependency) in &mut dependencies {
        if let Some(Value::String(path)) = dependency.get_mut("path") {
            *path = match chapter_number(name) {
                Some(number) if number >= layout.first_copy => format!("{}{name}", layout.chapters),
                _ => format!("{checkout}{path}"),
            };
        }
    }
    let Layout {
        chapters, checks, ..
    } = layout;
    Ok(format!(
        r#"# An ordinary cargo workspace. The platform and the checks stay in the checkout.
[workspace]
resolver = "3"
members = ["{chapters}chapter??", "{checks}check??"]
default-members = ["{chapters}chapter??"]

[workspace.package]
{package}
[workspace.dependencies]
{dependencies}
# An undone step uses none of what is there for it.
[workspace.lints.rust]
dead_code = "allow"
unused_imports = "allow"
unused_mut = "allow"
unused_variables = "allow"

{profile}"#,
        package = entries(&section("package")?),
        dependencies = entries(&dependencies),
        profile = profile(&reference),
    ))
}

/// The checkout's profiles, less its settings for single packages.
fn profile(reference: &Value) -> String {
    let all = reference.get("profile").and_then(Value::as_table);
    let mut all = all.cloned().unwrap_or_default();
    if let Some(Value::Table(dev)) = all.get_mut("dev") {
        // A workshop lacks some of them, and cargo warns of a name that it cannot find.
        dev.remove("package");
    }
    Table::from_iter([("profile".to_string(), all.into())]).to_string()
}

/// The manifest of the package that runs a chapter's checks, which lives in `folder`.
pub(crate) fn checks(chapter: &Chapter, folder: &Path) -> Result<String> {
    let reference = files::read_toml(&chapter.reference_folder().join("Cargo.toml"))?;
    let mut dependencies = Table::new();
    for section in ["dependencies", "dev-dependencies"] {
        dependencies.extend(
            reference
                .get(section)
                .and_then(Value::as_table)
                .cloned()
                .unwrap_or_default(),
        );
    }
    let (name, package) = (&chapter.name, check_package(chapter.number));
    let path = quoted(&format!(
        "{}tests/{name}.rs",
        way_to(&chapter.root, folder)?
    ));
    Ok(format!(
        r#"# Written again by every `cargo learn` command.
[package]
name = "{package}"
version.workspace = true
edition.workspace = true

[dependencies]
{name}.workspace = true
{}
[[test]]
name = "{package}"
path = {path}
"#,
        entries(&dependencies)
    ))
}

/// Fits a chapter's own manifest to a copy in `folder`.
pub(crate) fn relocate(chapter: &Chapter, files: &mut Files, folder: &Path) -> Result<()> {
    let bytes = files
        .get_mut("Cargo.toml")
        .context("the chapter has no Cargo.toml")?;
    let checks = format!("tests/{}.rs", chapter.name);
    let moved = quoted(&format!("{}{checks}", way_to(&chapter.root, folder)?));
    let mut text = String::from_utf8_lossy(bytes).replace(&format!("\"../../{checks}\""), &moved);
    // For the learner's own snapshot tests.
    if !text.lines().any(|line| line.starts_with("insta")) {
        text = text.replace(
            "[dev-dependencies]\n",
            "[dev-dependencies]\ninsta.workspace = true\n",
        );
    }
    *bytes = text.into_bytes();
    Ok(())
}

/// The workshop's `.cargo/config.toml`.
pub(crate) fn cargo_config(course: &Course) -> String {
    let manifest = quoted(&course.root.join("Cargo.toml").to_string_lossy());
    format!(
        r#"# cargo cannot replace the checkout's alias with a list, and a path with spaces needs one.
[alias]
learn = "learn-from-workshop"
learn-from-workshop = ["run", "--manifest-path", {manifest}, "--package", "fledgling-learn", "--"]

# Two copies of a chapter that share a build folder can be taken for each other.
[build]
build-dir = "{{workspace-root}}/target"
"#
    )
}

fn entries(table: &Table) -> String {
    table
        .iter()
        .map(|(key, value)| format!("{key} = {value}\n"))
        .collect()
}
