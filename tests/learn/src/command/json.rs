//! A verdict as one line of JSON. `book/src/workshop.md` lists the fields.

use anyhow::Result;
use console::strip_ansi_codes;
use serde_json::{Value, json};

use super::Learn;
use super::pointers::pointers;
use crate::check::outcome::Kind;
use crate::course::id::Id;
use crate::course::{Chapter, GAME};
use crate::workshop::{Checked, Verdict, Workshop};

pub(super) fn could_not_check(chapter: &Chapter, error: &anyhow::Error) -> Value {
    let error = format!("{error:#}");
    json!({ "name": chapter.name, "verdict": "could_not_check", "errors": [strip_ansi_codes(&error)] })
}

fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::WrongArt(_) => "wrong_art",
        Verdict::DoesNotCompile(_) => "does_not_compile",
        Verdict::NotStarted(_) => "not_started",
        Verdict::EarlierChapters(..) => "earlier_chapter",
        Verdict::Failed(failure) => match failure.kind {
            Kind::Wrong => "wrong",
            Kind::Panicked => "panicked",
            Kind::TooSlow => "too_slow",
        },
    }
}

impl Learn {
    pub(super) fn json(
        &self,
        workshop: &Workshop,
        chapter: &Chapter,
        checked: &Checked,
    ) -> Result<Value> {
        let verdict = &checked.verdict;
        let names = |ids: &[Id]| Value::from_iter(ids.iter().map(|id| id.name()));
        let file = |text: &str| self.path(text).to_string_lossy().into_owned();
        let code = pointers(workshop, chapter, verdict)?.into_iter().map(|it| {
            let mut place = json!({ "file": it.path.to_string_lossy(), "name": it.name });
            if let Some(line) = it.line {
                place["line"] = line.into();
            }
            if let Some(state) = it.state {
                place["state"] = state.into();
            }
            place
        });
        let warnings = checked.lints.iter();
        let warnings = warnings
            .map(|it| json!({ "file": file(&it.file), "line": it.line, "message": it.message }));
        let mut line = json!({
            "name": chapter.name,
            "verdict": word(verdict),
            "steps": chapter.steps.len(),
            "code": Value::from_iter(code),
            "warnings": Value::from_iter(warnings),
            "unfinished": names(&checked.unfinished),
        });
        if let Some(passed) = verdict.steps_passed(chapter) {
            line["steps_passed"] = passed.min(chapter.steps.len()).into();
            if passed <= chapter.steps.len() {
                line["step"] = chapter
                    .steps
                    .get(passed)
                    .map_or(GAME, |step| &step.name)
                    .into();
            }
        }
        match verdict {
            Verdict::Passed | Verdict::NotStarted(_) => {}
            Verdict::WrongArt(art) => {
                let faults = art
                    .iter()
                    .map(|it| format!("{} {}", it.path.display(), it.fault));
                line["errors"] = faults.collect();
            }
            Verdict::DoesNotCompile(errors) => {
                line["errors"] = errors.iter().map(|it| strip_ansi_codes(&it.text)).collect();
            }
            Verdict::Failed(failure) | Verdict::EarlierChapters(failure, _) => {
                line["test"] = failure.test.as_str().into();
                line["rule"] = failure.rule.as_str().into();
                line["printed"] = failure.printed.clone().into();
                for (label, text) in &failure.details {
                    line[label.replace(' ', "_")] = match label.as_str() {
                        "at" => file(text).into(),
                        "sounds" => text.lines().collect(),
                        _ => text.as_str().into(),
                    };
                }
            }
        }
        if !checked.review.unjudged.is_empty() {
            line["unjudged"] = checked.review.unjudged.clone().into();
        }
        if let Some(picture) = &checked.review.picture {
            line["picture"] = file(picture).into();
        }
        if let Verdict::EarlierChapters(_, blamed) = verdict {
            line["blamed"] = names(blamed);
        }
        Ok(line)
    }
}
