//! A chapter's files at any stage, made from the reference source.

use anyhow::{Context, Result, bail};

use crate::course::{Chapter, Function};
use crate::files::{self, Files};
use crate::source::{self, locate, without_anchors};

const COMMENT_WIDTH: usize = 80;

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
        let mut files = self.reference()?;
        for (name, bytes) in &mut files {
            if name.ends_with(".rs") || name.ends_with(".toml") {
                *bytes = without_anchors(&String::from_utf8_lossy(bytes)).into_bytes();
            }
        }
        for (index, step) in self.steps.iter().enumerate().skip(done) {
            for function in &step.functions {
                self.edit(&mut files, function, |source, place| {
                    let margin = source::indentation(source, place.whole.start);
                    let body = starter_body(function, index + 1, margin);
                    source.replace_range(place.body, &body);
                })?;
            }
        }
        Ok(files)
    }

    /// Puts a sample answer, such as `overlaps.wrong.corners.rs`, into `files`.
    pub fn apply_answer(&self, files: &mut Files, answer: &str) -> Result<()> {
        let step = self
            .steps
            .iter()
            .find(|step| answer.starts_with(&format!("{}.", step.name)));
        let step = step.with_context(|| format!("{answer} is not named for a step"))?;
        let text = without_anchors(&files::read_text(&self.steps_folder().join(answer))?);
        let given = source::functions(&text).with_context(|| format!("in {answer}"))?;
        if given.is_empty() {
            bail!("{answer} has no function");
        }
        let mut unanswered: Vec<&Function> = step.functions.iter().collect();
        for new in given {
            let method = format!("::{}", new.name);
            let is_meant = |old: &&Function| old.name == new.name || old.name.ends_with(&method);
            let Some(index) = unanswered.iter().position(is_meant) else {
                bail!(
                    "in {answer}, `{}` is not a function of step `{}`",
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
        function: &Function,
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

impl Function {
    /// Whether its body in `files` is still the starter's, comments aside.
    pub(crate) fn is_untouched(&self, files: &Files) -> bool {
        let source = files
            .get(&self.file)
            .map(|bytes| String::from_utf8_lossy(bytes));
        let body = source
            .as_ref()
            .and_then(|source| source::body(source, &self.name));
        body.is_some_and(|body| source::same_code(body, &format!("{{\n{}\n}}", self.starter)))
    }
}

fn starter_body(function: &Function, step: usize, margin: &str) -> String {
    let task = format!("Step {step}: {}", function.task);
    let width = COMMENT_WIDTH.saturating_sub(margin.len() + "    // ".len());
    let comment = wrap(&task, width)
        .into_iter()
        .map(|line| format!("// {line}"));
    let mut body = "{\n".to_string();
    for line in comment.chain(function.starter.lines().map(String::from)) {
        body += format!("{margin}    {line}").trim_end();
        body.push('\n');
    }
    body + margin + "}"
}

/// Breaks long lines between words. Short and indented lines stay as they are.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while rest.chars().count() > width && !rest.starts_with(' ') {
            let spaces = rest
                .char_indices()
                .take(width + 1)
                .filter(|(_, letter)| *letter == ' ');
            let Some((space, _)) = spaces.last() else {
                break;
            };
            lines.push(rest[..space].to_string());
            rest = rest[space..].trim_start();
        }
        lines.push(rest.to_string());
    }
    lines
}
