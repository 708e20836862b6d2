//! A chapter's files at any stage, made from the reference source and `tests/steps`.

use anyhow::{Context, Result, bail, ensure};

use crate::check::MEASURED;
use crate::code::source::{self, locate, without_anchors};
use crate::code::text::wrap;
use crate::course::steps_file::{tables, text, texts};
use crate::course::{Chapter, Part, stages};
use crate::language::{Language, TOOL};
use crate::system::files::{self, Files};
use crate::words;

const COMMENT_WIDTH: usize = 80;

/// Whether a learner is given this file of a project's reference. They make all the rest.
pub(crate) fn is_given(file: &str) -> bool {
    file == "Cargo.toml" || file.starts_with("assets/")
}

impl Chapter {
    /// The reference crate's files, as they are.
    pub fn reference(&self) -> Result<Files> {
        let folder = self.reference_folder();
        let files = files::read_folder(&folder)?;
        if !files.contains_key("Cargo.toml") {
            bail!("{} is missing", folder.join("Cargo.toml").display());
        }
        Ok(files)
    }

    /// The chapter with its first `done` steps solved, and the others undone.
    pub fn stage(&self, done: usize) -> Result<Files> {
        self.stage_in(Language::ENGLISH, done)
    }

    /// The same, with the tasks' comments in `language`.
    pub(crate) fn stage_in(&self, language: Language, done: usize) -> Result<Files> {
        let is_project = self.id.is_project();
        let mut files = match done {
            0 if is_project => self.with_source("starter")?,
            _ => self.reference()?,
        };
        // The reference's measurements are of the finished game, and nobody else's to accept.
        files.retain(|name, _| !name.starts_with(MEASURED));
        for (name, bytes) in &mut files {
            if name.ends_with(".rs") || name.ends_with(".toml") {
                *bytes = without_anchors(&String::from_utf8_lossy(bytes)).into_bytes();
            }
        }
        if is_project && done > 0 {
            for step in self.steps.iter().skip(done).rev() {
                let path = self
                    .steps_folder()
                    .join(format!("stages/{}.diff", step.name));
                stages::undo(&mut files, &files::read_text(&path)?)
                    .with_context(|| format!("in {}", path.display()))?;
            }
        }
        for (index, step) in self.steps.iter().enumerate().skip(done) {
            for function in &step.parts {
                let [tool, own] = [TOOL, &self.name].map(|it| language.catalogue(&self.root, it));
                let task = words::task_comment(&tool, index + 1, own.say(&function.task));
                self.edit(&mut files, function, |source, place| {
                    let margin = source::indentation(source, place.whole.start);
                    let body = starter_body(function, &task, margin);
                    source.replace_range(place.body, &body);
                })?;
            }
        }
        Ok(files)
    }

    /// Each whole solution of a project that is kept as a sample, with its name.
    pub fn solutions(&self) -> Result<Vec<(String, Files)>> {
        let names = files::names(&self.steps_folder().join("solutions"))?;
        let solution = |name| {
            let files = self.with_source(&format!("solutions/{name}"))?;
            Ok((name, files))
        };
        names.into_iter().map(solution).collect()
    }

    /// The reference's manifest and art, with this folder of the steps as its `src`. A folder that has
    /// a `src` is a whole crate, and is laid over them.
    fn with_source(&self, folder: &str) -> Result<Files> {
        let folder = self.steps_folder().join(folder);
        let source = files::read_folder(&folder)?;
        ensure!(!source.is_empty(), "{} is missing", folder.display());
        let mut files = self.reference()?;
        files.retain(|name, _| is_given(name));
        let place = if folder.join("src").is_dir() {
            ""
        } else {
            "src/"
        };
        for (name, bytes) in source {
            files.insert(format!("{place}{name}"), bytes);
        }
        Ok(files)
    }

    /// Puts a sample answer, such as `overlaps.wrong.corners.rs`, into `files`.
    pub fn apply_answer(&self, files: &mut Files, answer: &str) -> Result<()> {
        let path = self.steps_folder().join(answer);
        if answer.ends_with(".toml") {
            let edits = files::read_toml(&path)?;
            return apply_edits(files, &edits).with_context(|| format!("in {answer}"));
        }
        let step = self
            .steps
            .iter()
            .find(|step| answer.starts_with(&format!("{}.", step.name)));
        let step = step.with_context(|| format!("{answer} is not named for a step"))?;
        let text = without_anchors(&files::read_text(&path)?);
        let given = source::places(&text).with_context(|| format!("in {answer}"))?;
        if given.is_empty() {
            bail!("{answer} has no function");
        }
        let mut unanswered: Vec<&Part> = step.parts.iter().collect();
        for new in given {
            let method = format!("::{}", new.name);
            let is_meant = |old: &&Part| old.name == new.name || old.name.ends_with(&method);
            let Some(index) = unanswered.iter().position(is_meant) else {
                bail!(
                    "in {answer}, `{}` is no part of step `{}`",
                    new.name,
                    step.name
                );
            };
            self.edit(files, unanswered.remove(index), |source, place| {
                let margin = source::indentation(source, place.whole.start);
                let code = source::excerpt(&text, &new).replace('\n', &format!("\n{margin}"));
                source.replace_range(place.whole, &code);
            })?;
        }
        Ok(())
    }

    fn edit(
        &self,
        files: &mut Files,
        function: &Part,
        change: impl FnOnce(&mut String, source::Place),
    ) -> Result<()> {
        let context = || format!("in {}/{}", self.name, function.file);
        let bytes = files
            .get_mut(&function.file)
            .context("no such file")
            .with_context(context)?;
        let mut source = String::from_utf8_lossy(bytes).into_owned();
        let place = locate(&source, &function.name).with_context(context)?;
        change(&mut source, place);
        *bytes = source.into_bytes();
        Ok(())
    }
}

/// Takes away what `remove` lists. Then it makes each `[[edit]]`, whose `old` text must stand exactly
/// once in its `file`. One with no `old` writes the whole file.
fn apply_edits(files: &mut Files, edits: &toml_edit::Table) -> Result<()> {
    for path in texts(edits, "remove")? {
        stages::remove(files, &path)?;
    }
    if edits.contains_key("remove") && !edits.contains_key("edit") {
        return Ok(());
    }
    let read = |edit: &toml_edit::Table| {
        let exact = |key| Some(edit.get(key)?.as_str()?.to_string());
        let new = exact("new").context("no `new`")?;
        Ok((text(edit, "file")?, exact("old"), new))
    };
    for (file, old, new) in tables(edits, "edit", read)? {
        let Some(old) = old else {
            files.insert(file, new.into_bytes());
            continue;
        };
        let bytes = files.get_mut(&file);
        let bytes = bytes.with_context(|| format!("there is no {file}"))?;
        let source = String::from_utf8_lossy(bytes);
        let count = source.matches(&old).count();
        ensure!(count == 1, "{file} has this {count} times:\n{old}");
        *bytes = source.replace(&old, &new).into_bytes();
    }
    Ok(())
}

fn starter_body(function: &Part, task: &str, margin: &str) -> String {
    let width = COMMENT_WIDTH.saturating_sub(margin.len() + "    // ".len());
    let comment = wrap(task, width)
        .into_iter()
        .map(|line| format!("// {line}"));
    let mut body = "{\n".to_string();
    for line in comment.chain(function.starter.lines().map(String::from)) {
        body += format!("{margin}    {line}").trim_end();
        body.push('\n');
    }
    body + margin + "}"
}
