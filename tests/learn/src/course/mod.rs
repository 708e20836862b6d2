//! The chapters and their steps, as `tests/steps` describes them.

pub(crate) mod edits;
pub(crate) mod id;
mod stages;
pub(crate) mod starter;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use toml_edit::Table;

use crate::code::source::{Test, tests_in};
use crate::course::id::Id;
use crate::system::files;

/// The checks of a whole chapter are in a module of this name.
pub const GAME: &str = "game";

/// A checkout of Fledgling.
pub struct Course {
    /// The checkout's top folder.
    pub root: PathBuf,
    /// The chapters and the projects, in the order that a learner does them.
    pub order: Vec<Id>,
}

/// One chapter or project, from its `steps.toml`.
pub struct Chapter {
    /// Which it is.
    pub id: Id,
    /// `chapter12`: the name of its crate, its folder and its page.
    pub name: String,
    /// What the book calls it.
    pub title: String,
    /// In the order that a learner does them.
    pub steps: Vec<Step>,
    /// The PNG files, from the chapter's folder, whose size the rules rely on.
    pub fixed_art: Vec<String>,
    /// The checkout's top folder.
    pub(crate) root: PathBuf,
}

/// One idea with its own checks: a function or two, or a project's milestone.
pub struct Step {
    /// The name of its module of checks, and of its section's anchor.
    pub name: String,
    /// Its section's heading.
    pub title: String,
    /// What must be true at a milestone. In a chapter, each function has its own.
    pub task: String,
    /// A question, the idea, and nearly the code.
    pub hints: Vec<String>,
    /// What the learner writes, types first. A milestone names none.
    pub parts: Vec<Part>,
    /// Whether the learner chooses a type's fields, on which the step's functions then rely.
    pub(crate) designs_a_type: bool,
}

/// A function whose body the learner writes, or a struct whose fields they choose.
pub struct Part {
    /// Its file, from the chapter's folder.
    pub file: String,
    /// `overlaps`, or `Bird::fall` for a method.
    pub name: String,
    /// The comment in the starter's body.
    pub task: String,
    /// The neutral body.
    pub starter: String,
}

impl Course {
    /// The checkout that cargo ran this program from, or else the one it was built in.
    pub fn find() -> Result<Course> {
        let run_from = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut folders = run_from.ancestors().chain(built_in.ancestors());
        let root =
            folders.find(|folder| folder.is_absolute() && folder.join("tests/steps").is_dir());
        Course::at(root.context("cannot find the Fledgling checkout")?)
    }

    /// The checkout at `root`.
    pub fn at(root: &Path) -> Result<Course> {
        let root = files::resolve(root)?;
        let mut places = Vec::new();
        for name in files::names(&root.join("tests/steps"))? {
            let Some(id) = Id::parse(&name).filter(|&id| steps_file(&root, id).is_file()) else {
                continue;
            };
            let follows = match id {
                Id::Chapter(number) => i64::from(number),
                Id::Project(_) => {
                    let steps = files::read_toml(&steps_file(&root, id))?;
                    let after = steps.get("after").and_then(|after| after.as_integer());
                    after.with_context(|| format!("the steps.toml of {id} has no `after`"))?
                }
            };
            places.push((follows, id));
        }
        places.sort();
        let order = places.into_iter().map(|(_, id)| id).collect();
        Ok(Course { root, order })
    }

    /// The chapters alone, in order.
    pub fn chapters(&self) -> Vec<Id> {
        Vec::from_iter(self.order.iter().copied().filter(|id| !id.is_project()))
    }

    /// The chapter or project that `8`, `08`, `chapter08` or `project2` names.
    pub fn id(&self, text: &str) -> Result<Id> {
        if let Some(id) = Id::parse(text).filter(|id| self.order.contains(id)) {
            return Ok(id);
        }
        let projects = self.order.iter().filter(|id| id.is_project());
        bail!(
            "there is no chapter `{text}`: the chapters are {:02} to {:02}{}",
            self.chapters().first().map_or(0, |id| id.number()),
            self.chapters().last().map_or(0, |id| id.number()),
            String::from_iter(projects.map(|id| format!(", {}", id.name())))
        )
    }

    /// The one of the checkout's own folders that `path` is in, if any.
    pub(crate) fn folder_holding(&self, path: &Path) -> Option<&'static str> {
        let mut folders = ["chapters", "tests", "book", ".git"].into_iter();
        folders.find(|folder| path.starts_with(self.root.join(folder)))
    }

    /// What comes after `id`.
    pub(crate) fn next(&self, id: Id) -> Option<Id> {
        let later = self.order.iter().skip_while(|&&other| other != id);
        later.copied().nth(1)
    }

    /// Reads the steps of a chapter or a project.
    pub fn chapter(&self, id: impl Into<Id>) -> Result<Chapter> {
        let id = id.into();
        let path = steps_file(&self.root, id);
        let table = files::read_toml(&path)?;
        let read = || {
            anyhow::Ok(Chapter {
                id,
                name: id.name(),
                title: text(&table, "title")?,
                steps: tables(&table, "step", |table| step(table, id))?,
                fixed_art: texts(&table, "fixed_art")?,
                root: self.root.clone(),
            })
        };
        read().with_context(|| format!("in {}", path.display()))
    }
}

impl Chapter {
    /// The tests in its file of checks, in order.
    pub(crate) fn tests(&self) -> Result<Vec<Test>> {
        tests_in(&files::read_text(&self.checks_file())?)
    }

    /// The folder of the reference crate.
    pub fn reference_folder(&self) -> PathBuf {
        self.root.join("chapters").join(&self.name)
    }

    /// The file of its checks.
    pub fn checks_file(&self) -> PathBuf {
        self.root.join("tests").join(format!("{}.rs", self.name))
    }

    /// The folder of the modules that its file of checks takes in. Only a project has one.
    pub fn checks_folder(&self) -> PathBuf {
        self.root.join("tests").join(&self.name)
    }

    /// The folder of `steps.toml` and the sample answers.
    pub fn steps_folder(&self) -> PathBuf {
        self.root.join("tests/steps").join(&self.name)
    }

    /// The file names of a step's sample answers. `kind` is "wrong" or "right".
    pub fn answers(&self, step: &Step, kind: &str) -> Result<Vec<String>> {
        let prefix = format!("{}.{kind}.", step.name);
        let mut names = files::names(&self.steps_folder())?;
        names.retain(|name| {
            name.starts_with(&prefix) && (name.ends_with(".rs") || name.ends_with(".toml"))
        });
        Ok(names)
    }

    /// The file names of its snapshots.
    pub fn snapshots(&self) -> Result<Vec<String>> {
        let prefix = format!("{}__", self.name);
        let mut names = files::names(&self.root.join("tests/snapshots"))?;
        names.retain(|name| name.starts_with(&prefix) && name.ends_with(".snap"));
        Ok(names)
    }

    /// The test, such as `overlaps::cases`, that a snapshot file belongs to.
    pub fn test_of(&self, snapshot: &str) -> String {
        let name = snapshot
            .strip_prefix(&format!("{}__", self.name))
            .unwrap_or(snapshot);
        name.split(['-', '.'])
            .next()
            .unwrap_or(name)
            .replace("__", "::")
    }

    /// Every function and type that the learner writes.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.steps.iter().flat_map(|step| &step.parts)
    }
}

fn steps_file(root: &Path, id: Id) -> PathBuf {
    root.join("tests/steps").join(id.name()).join("steps.toml")
}

fn step(table: &Table, id: Id) -> Result<Step> {
    let name = text(table, "name")?;
    ensure!(name != GAME, "a step cannot be named `{GAME}`");
    let read = || {
        let designs_a_type = table.contains_key("type");
        let (task, mut parts) = match id {
            Id::Chapter(_) => (String::new(), tables(table, "function", function)?),
            Id::Project(_) => (text(table, "task")?, Vec::new()),
        };
        if designs_a_type {
            parts.splice(..0, tables(table, "type", empty)?);
        }
        anyhow::Ok(Step {
            name: name.clone(),
            title: text(table, "title")?,
            task,
            hints: texts(table, "hints")?,
            parts,
            designs_a_type,
        })
    };
    read().with_context(|| format!("in step `{name}`"))
}

fn function(table: &Table) -> Result<Part> {
    Ok(Part {
        starter: text(table, "starter")?,
        ..empty(table)?
    })
}

/// A part of a step whose starter has nothing between its braces.
fn empty(table: &Table) -> Result<Part> {
    Ok(Part {
        file: text(table, "file")?,
        name: text(table, "name")?,
        task: text(table, "task")?,
        starter: String::new(),
    })
}

pub(crate) fn text(table: &Table, key: &str) -> Result<String> {
    let text = table.get(key).and_then(|item| item.as_str());
    let text = text.with_context(|| format!("`{key}` is missing, or is not text"))?;
    Ok(text.trim().to_string())
}

fn texts(table: &Table, key: &str) -> Result<Vec<String>> {
    let items = table.get(key).and_then(|item| item.as_array());
    let texts = items.into_iter().flatten().map(|item| item.as_str());
    let texts = Option::from_iter(texts.map(|text| Some(text?.trim().to_string())));
    texts.with_context(|| format!("`{key}` must be a list of texts"))
}

pub(crate) fn tables<T>(
    table: &Table,
    key: &str,
    read: impl Fn(&Table) -> Result<T>,
) -> Result<Vec<T>> {
    let tables = table.get(key).and_then(|item| item.as_array_of_tables());
    let tables = tables.with_context(|| format!("there is no [[{key}]]"))?;
    tables.iter().map(read).collect()
}
