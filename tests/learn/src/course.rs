//! The chapters and their steps, as `tests/steps` describes them.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use toml::Value;

use crate::{files, source};

/// The checks of a whole chapter are in a module of this name.
pub const GAME: &str = "game";

/// A checkout of Fledgling.
pub struct Course {
    /// The checkout's top folder.
    pub root: PathBuf,
    /// The number of each chapter that has steps, in order.
    pub numbers: Vec<u32>,
}

/// One chapter, from its `steps.toml`.
pub struct Chapter {
    /// 12, for chapter 12.
    pub number: u32,
    /// `chapter12`: the name of its crate, its folder and its page.
    pub name: String,
    /// What the book calls it.
    pub title: String,
    /// In the order that a learner does them.
    pub steps: Vec<Step>,
    /// The checkout's top folder.
    pub(crate) root: PathBuf,
}

/// One idea: a function or two, with its own checks.
pub struct Step {
    /// The name of its module of checks, and of its section's anchor.
    pub name: String,
    /// Its section's heading.
    pub title: String,
    /// A question, the idea, and nearly the code.
    pub hints: Vec<String>,
    /// What the learner writes.
    pub functions: Vec<Function>,
}

/// A function whose body the learner writes.
pub struct Function {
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
        let steps = root.join("tests/steps");
        let mut names = files::names(&steps)?;
        names.retain(|name| steps.join(name).join("steps.toml").is_file());
        let numbers = names
            .iter()
            .filter_map(|name| chapter_number(name))
            .collect();
        Ok(Course { root, numbers })
    }

    /// The chapter that `12`, `8`, `08` or `chapter08` names.
    pub fn number(&self, text: &str) -> Result<u32> {
        match chapter_number(text) {
            Some(number) if self.numbers.contains(&number) => Ok(number),
            _ => bail!(
                "there is no chapter `{text}`: the chapters are {:02} to {:02}",
                self.numbers.first().unwrap_or(&0),
                self.numbers.last().unwrap_or(&0)
            ),
        }
    }

    /// Reads a chapter's steps.
    pub fn chapter(&self, number: u32) -> Result<Chapter> {
        let name = chapter_name(number);
        let path = self.root.join("tests/steps").join(&name).join("steps.toml");
        let table = Value::Table(files::read_toml(&path)?);
        let read = || anyhow::Ok((text(&table, "title")?, each(&table, "step", step)?));
        let (title, steps) = read().with_context(|| format!("in {}", path.display()))?;
        Ok(Chapter {
            number,
            name,
            title,
            steps,
            root: self.root.clone(),
        })
    }
}

impl Chapter {
    /// The folder of the reference crate.
    pub fn reference_folder(&self) -> PathBuf {
        self.root.join("chapters").join(&self.name)
    }

    /// The file of its checks.
    pub fn checks_file(&self) -> PathBuf {
        self.root.join("tests").join(format!("{}.rs", self.name))
    }

    /// The folder of `steps.toml` and the sample answers.
    pub fn steps_folder(&self) -> PathBuf {
        self.root.join("tests/steps").join(&self.name)
    }

    /// The file names of a step's sample answers. `kind` is "wrong" or "right".
    pub fn answers(&self, step: &Step, kind: &str) -> Result<Vec<String>> {
        let prefix = format!("{}.{kind}.", step.name);
        let mut names = files::names(&self.steps_folder())?;
        names.retain(|name| name.starts_with(&prefix) && name.ends_with(".rs"));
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

    /// Those of a step's functions that `test` calls by name, or all of them if it names none.
    pub(crate) fn tested_by(&self, step: usize, test: &str) -> Result<Vec<&Function>> {
        let functions = self.steps.get(step).map_or(&[][..], |step| &step.functions);
        let checks = files::read_text(&self.checks_file())?;
        let code = source::test_code(&checks, test).map_or("", |code| &checks[code]);
        let mut called: Vec<_> = functions.iter().collect();
        called.retain(|function| source::calls(code, &function.name));
        Ok(if called.is_empty() {
            functions.iter().collect()
        } else {
            called
        })
    }

    /// Every function that the learner writes.
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.steps.iter().flat_map(|step| &step.functions)
    }
}

pub(crate) fn chapter_name(number: u32) -> String {
    format!("chapter{number:02}")
}

pub(crate) fn chapter_number(text: &str) -> Option<u32> {
    let text = text.trim_end_matches(['/', '\\']).to_lowercase();
    text.strip_prefix("chapter").unwrap_or(&text).parse().ok()
}

fn step(table: &Value) -> Result<Step> {
    let hint = |hint: &Value| {
        Ok(hint
            .as_str()
            .context("a hint must be text")?
            .trim()
            .to_string())
    };
    let name = text(table, "name")?;
    ensure!(name != GAME, "a step cannot be named `{GAME}`");
    let read = || {
        anyhow::Ok(Step {
            name: name.clone(),
            title: text(table, "title")?,
            hints: each(table, "hints", hint)?,
            functions: each(table, "function", function)?,
        })
    };
    read().with_context(|| format!("in step `{name}`"))
}

fn function(table: &Value) -> Result<Function> {
    Ok(Function {
        file: text(table, "file")?,
        name: text(table, "name")?,
        task: text(table, "task")?,
        starter: text(table, "starter")?,
    })
}

fn text(table: &Value, key: &str) -> Result<String> {
    let text = table.get(key).and_then(Value::as_str);
    Ok(text
        .with_context(|| format!("`{key}` is missing, or is not text"))?
        .trim()
        .to_string())
}

fn each<T>(table: &Value, key: &str, read: impl Fn(&Value) -> Result<T>) -> Result<Vec<T>> {
    let items = table
        .get(key)
        .and_then(Value::as_array)
        .filter(|items| !items.is_empty());
    items
        .with_context(|| format!("`{key}` is missing or empty"))?
        .iter()
        .map(read)
        .collect()
}
