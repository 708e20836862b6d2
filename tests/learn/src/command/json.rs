//! A verdict as one line of JSON. `book/src/workshop.md` lists the fields.

use console::strip_ansi_codes;
use serde_json::{Value, json};

use super::Learn;
use crate::check::{Entry, Failure, Kind, Label, Pointer, Rows, Ruling, State, Verdict};
use crate::course::{Chapter, GAME, Id};
use crate::words;

/// A value of `state`. Like every key and fixed value here, it is the same in any language.
const NOT_STARTED: &str = "not started";

pub(super) fn could_not_check(chapter: &Chapter, error: &anyhow::Error) -> Value {
    let error = format!("{error:#}");
    json!({ "name": chapter.name, "verdict": "could_not_check", "errors": [strip_ansi_codes(&error)] })
}

fn name_of(ruling: &Ruling) -> &'static str {
    match ruling {
        Ruling::Passed(..) => "passed",
        Ruling::WrongArt(_) => "wrong_art",
        Ruling::DoesNotCompile(_) => "does_not_compile",
        Ruling::NotStarted(_) => "not_started",
        Ruling::EarlierChapters(..) => "earlier_chapter",
        Ruling::Failed(failure) => match failure.kind {
            Kind::Wrong => "wrong",
            Kind::Panicked | Kind::Crashed(_) => "panicked",
            Kind::TooSlow => "too_slow",
        },
    }
}

fn place(pointer: &Pointer) -> Value {
    let mut place = json!({ "file": pointer.path.to_string_lossy(), "name": pointer.name });
    if let Some(line) = pointer.line {
        place["line"] = line.into();
    }
    match pointer.state {
        Some(State::NotStarted) => place["state"] = NOT_STARTED.into(),
        Some(State::Changed) => place["state"] = "changed".into(),
        None => {}
    }
    place
}

impl Learn {
    pub(super) fn json(&self, chapter: &Chapter, verdict: &Verdict) -> Value {
        let names = |ids: &[Id]| Value::from_iter(ids.iter().map(|id| id.name()));
        let warnings = verdict.warnings.iter();
        let warnings = warnings.map(
            |it| json!({ "file": self.file(&it.file), "line": it.line, "message": it.message }),
        );
        let mut line = json!({
            "name": chapter.name,
            "verdict": name_of(&verdict.ruling),
            "steps": chapter.steps.len(),
            "code": Value::from_iter(verdict.code.iter().map(place)),
            "warnings": Value::from_iter(warnings),
            "unfinished": names(&verdict.unfinished),
        });
        if let Some(passed) = verdict.steps_passed(chapter) {
            line["steps_passed"] = passed.min(chapter.steps.len()).into();
            if !verdict.is_pass() {
                let step = chapter.steps.get(passed);
                line["step"] = step.map_or(GAME, |step| &step.name).into();
            }
        }
        if let Some(measured) = &verdict.measurements {
            let object = |rows: &Rows| Value::from_iter(rows.iter().cloned());
            line["measured"] = object(&measured.now);
            if let Some(accepted) = &measured.accepted {
                line["accepted"] = object(accepted);
            }
        }
        match &verdict.ruling {
            Ruling::NotStarted(_) => {}
            Ruling::Passed(review, _) => {
                if !review.unjudged.is_empty() {
                    line["unjudged"] = review.unjudged.clone().into();
                }
                if let Some(picture) = &review.picture {
                    line["picture"] = self.file(picture);
                }
            }
            Ruling::WrongArt(art) => {
                let faults = art
                    .iter()
                    .map(|it| words::art_fault(&it.path.to_string_lossy(), it));
                line["errors"] = faults.collect();
            }
            Ruling::DoesNotCompile(errors) => {
                line["errors"] = errors.iter().map(|it| strip_ansi_codes(&it.text)).collect();
            }
            Ruling::Failed(failure) => self.add_failure(&mut line, failure),
            Ruling::EarlierChapters(failure, blamed) => {
                self.add_failure(&mut line, failure);
                line["blamed"] = names(blamed);
            }
        }
        line
    }

    fn add_failure(&self, line: &mut Value, failure: &Failure) {
        line["test"] = failure.test.as_str().into();
        line["rule"] = failure.rule.as_str().into();
        line["printed"] = failure.printed.clone().into();
        for (label, text) in &failure.details {
            line[Entry::Detail(*label).key()] = match label {
                Label::At => self.file(text),
                Label::Sounds => text.lines().collect(),
                _ => text.as_str().into(),
            };
        }
        if let Some(tick) = failure.opens_at {
            line[Entry::OpensAt.key()] = tick.into();
        }
        if let Kind::Crashed(crash) = failure.kind {
            line["crashed"] = words::crash(crash).into();
        }
    }

    fn file(&self, text: &str) -> Value {
        self.path(text).to_string_lossy().into()
    }
}
