//! A verdict, on one screen.

use anyhow::Result;
use console::{strip_ansi_codes, style};

use super::Learn;
use crate::cargo::Diagnostic;
use crate::course::{Chapter, Function, chapter_number};
use crate::files::{Files, resolve, shown};
use crate::outcome::{Failure, Kind};
use crate::source::locate;
use crate::starter::wrap;
use crate::workshop::{Verdict, Workshop};

pub(super) const WIDTH: usize = 80;
const DETAIL_LINES: usize = 20;
const PRINTED_LINES: usize = 5;
const ERROR_LINES: usize = 20;

pub(super) fn title(chapter: &Chapter) -> String {
    style(format!("Chapter {:02}, {}", chapter.number, chapter.title))
        .bold()
        .to_string()
}

pub(super) fn step_title(chapter: &Chapter, index: usize) -> String {
    match chapter.steps.get(index) {
        Some(step) => format!("step {}, {}", index + 1, step.title),
        None => "the whole chapter".to_string(),
    }
}

/// `workshop/chapter12/src/collision.rs:8 overlaps`
pub(super) fn place(
    workshop: &Workshop,
    chapter: &Chapter,
    yours: &Files,
    function: &Function,
) -> String {
    let path = shown(&workshop.folder(chapter.number).join(&function.file));
    let source = yours
        .get(&function.file)
        .map(|bytes| String::from_utf8_lossy(bytes));
    match source.and_then(|source| locate(&source, &function.name).ok()) {
        Some(place) => format!("{path}:{} {}", place.lines.start(), function.name),
        None => format!("{path} {}", function.name),
    }
}

/// The steps, with the first `passed` marked as done.
pub(super) fn list_steps(chapter: &Chapter, passed: usize, margin: &str) {
    for (index, step) in chapter.steps.iter().enumerate() {
        let mark = match index.cmp(&passed) {
            std::cmp::Ordering::Less => style("ok").green(),
            std::cmp::Ordering::Equal => style("->").yellow().bold(),
            std::cmp::Ordering::Greater => style("  "),
        };
        say!("{margin}{mark} {}. {}", index + 1, step.title);
    }
    if passed == chapter.steps.len() {
        say!(
            "{margin}{} The whole chapter playing",
            style("->").yellow().bold()
        );
    }
}

fn headline(verdict: &str, chapter: &Chapter, step: usize) {
    list_steps(chapter, step, "  ");
    say!(
        "\n{} {}",
        style(format!("{verdict}:")).red().bold(),
        step_title(chapter, step)
    );
}

fn paragraph(text: &str) {
    for line in wrap(text, WIDTH - 2) {
        say!("  {line}");
    }
}

fn detail(label: &str, text: &str) {
    let label = if label.is_empty() {
        String::new()
    } else {
        format!("{label}:")
    };
    say!("  {}{text}", style(format!("{label:<10}")).dim());
}

impl Learn {
    pub(super) fn report(
        &self,
        workshop: &Workshop,
        chapter: &Chapter,
        verdict: &Verdict,
    ) -> Result<()> {
        match verdict {
            Verdict::Passed => self.passed(workshop, chapter)?,
            Verdict::DoesNotCompile(errors) => say!("\n{}", self.compile_errors(chapter, errors)),
            Verdict::NotStarted(step) => self.not_started(workshop, chapter, *step)?,
            Verdict::Failed(failure, also_failing) => {
                let verdict = match failure.kind {
                    Kind::Wrong => "Wrong",
                    Kind::Panicked => "Panicked",
                    Kind::TooSlow => "Too slow",
                };
                headline(verdict, chapter, failure.step);
                self.failure(failure);
                let tested = chapter.tested_by(failure.step, &failure.test)?;
                self.where_to_look(workshop, chapter, failure.step, &tested)?;
                if let Some(&earlier) = also_failing.first() {
                    let command = self.command("check", earlier);
                    detail(
                        "also",
                        &format!("your chapter {earlier:02} does not pass: {command}"),
                    );
                }
            }
            Verdict::EarlierChapter(failure, earlier) => {
                headline(
                    &format!("Wrong because of your chapter {earlier:02}"),
                    chapter,
                    failure.step,
                );
                self.failure(failure);
                say!(
                    "\n  This check passes on the reference's chapter {earlier:02}, so mend yours first."
                );
                let (earlier, record) = (
                    self.course.chapter(*earlier)?,
                    workshop.progress.records.get(earlier),
                );
                let yours = workshop.files(earlier.number)?;
                if let Some(step) = record.and_then(|record| earlier.steps.get(record.passed)) {
                    for (index, function) in step.functions.iter().enumerate() {
                        detail(
                            if index == 0 { "code" } else { "" },
                            &place(workshop, &earlier, &yours, function),
                        );
                    }
                }
                detail("next", &self.command("check", earlier.number));
            }
        }
        Ok(())
    }

    fn not_started(&self, workshop: &Workshop, chapter: &Chapter, index: usize) -> Result<()> {
        let (yours, functions) = (
            workshop.files(chapter.number)?,
            &chapter.steps[index].functions,
        );
        let mut untouched: Vec<_> = functions.iter().collect();
        untouched.retain(|function| function.is_untouched(&yours));
        let part = if untouched.len() < functions.len() {
            "the rest of "
        } else {
            ""
        };
        list_steps(chapter, index, "  ");
        say!(
            "\n{} {part}{}",
            style("Not started:").yellow().bold(),
            step_title(chapter, index)
        );
        for function in &untouched {
            paragraph(&format!("{}: {}", function.name, function.task));
        }
        self.where_to_look(workshop, chapter, index, &untouched)
    }

    fn passed(&self, workshop: &Workshop, chapter: &Chapter) -> Result<()> {
        list_steps(chapter, chapter.steps.len() + 1, "  ");
        say!(
            "\n{} every step, and the whole chapter playing.",
            style("Passed:").green().bold()
        );
        for earlier in workshop.runs_on(chapter) {
            if workshop.is_unfinished(&self.course.chapter(earlier)?) {
                let command = self.command("check", earlier);
                detail(
                    "but",
                    &format!("it runs on your unfinished chapter {earlier:02}: {command}"),
                );
            }
        }
        if !workshop.is_started(chapter.number) {
            say!(
                "  This chapter came solved. To write it: {}",
                self.command("start", chapter.number)
            );
            return Ok(());
        }
        detail("play", &self.command("run", chapter.number));
        match self.next_chapter(chapter.number) {
            Some(next) => detail("next", &self.command("start", next)),
            None => say!("  That was the last chapter. The game is yours to change."),
        }
        Ok(())
    }

    fn failure(&self, failure: &Failure) {
        if failure.kind == Kind::TooSlow {
            paragraph(&format!(
                "The check `{}` was stopped after {} s. Look for a loop that never ends, \
                 or that covers far more than it needs to.",
                failure.test,
                self.limit.as_secs()
            ));
        } else if failure.rule.is_empty() {
            detail("check", &failure.test);
        }
        paragraph(&failure.rule);
        for (index, (label, text)) in failure.details.iter().enumerate() {
            match label.as_str() {
                "at" | "picture" if !text.starts_with("could not") => {
                    detail(label, &self.path(text))
                }
                "" if index >= DETAIL_LINES => {}
                _ => detail(label, text),
            }
        }
        let skipped = failure.printed.len().saturating_sub(PRINTED_LINES);
        for (index, line) in failure.printed[skipped..].iter().enumerate() {
            let label = if index == 0 { "printed" } else { "" };
            detail(label, &console::truncate_str(line, 2 * WIDTH, "..."));
        }
    }

    /// Points to `functions`, and then to any others of the step that are not started.
    fn where_to_look(
        &self,
        workshop: &Workshop,
        chapter: &Chapter,
        index: usize,
        functions: &[&Function],
    ) -> Result<()> {
        say!("");
        let page = shown(&self.page(chapter));
        let Some(step) = chapter.steps.get(index) else {
            let (yours, reference) = (workshop.folder(chapter.number), chapter.reference_folder());
            paragraph("Each step passes by itself, so look for a change outside the steps.");
            detail(
                "code",
                &format!("{}, beside {}", shown(&yours), shown(&reference)),
            );
            detail("book", &page);
            return Ok(());
        };
        let yours = workshop.files(chapter.number)?;
        let is_untouched = |function: &Function| function.is_untouched(&yours);
        let is_partly_done = !step.functions.iter().all(is_untouched);
        let waiting = step.functions.iter().filter(|other| {
            functions.iter().all(|function| function.name != other.name) && is_untouched(other)
        });
        for (index, function) in functions.iter().copied().chain(waiting).enumerate() {
            let note = if is_partly_done && is_untouched(function) {
                " (not started)"
            } else {
                ""
            };
            let label = if index == 0 { "code" } else { "" };
            detail(
                label,
                &format!("{}{note}", place(workshop, chapter, &yours, function)),
            );
        }
        detail(
            "book",
            &format!("{page}#{} (Step {}: {})", step.name, index + 1, step.title),
        );
        detail("stuck", &self.command("hint", chapter.number));
        Ok(())
    }

    /// A path that rustc gave, which counts from the workshop, as the learner would type it.
    fn path(&self, text: &str) -> String {
        let path = self.root.join(text);
        shown(&resolve(&path).unwrap_or(path))
    }

    /// rustc's first error, which is often the cause of the rest.
    pub(super) fn compile_errors(&self, chapter: &Chapter, errors: &[Diagnostic]) -> String {
        let first = &errors[0];
        let whose = match chapter_number(&first.target) {
            Some(number) if number != chapter.number => {
                format!("your chapter {number:02}, which this one runs on")
            }
            None if first.target.starts_with("check") => {
                "the checks need a name or a signature that your copy has changed".to_string()
            }
            _ => format!("your chapter {:02}", chapter.number),
        };
        let mut text = format!("{} {whose}\n", style("Does not compile:").red().bold());
        for line in first.text.lines().take(ERROR_LINES) {
            let plain = strip_ansi_codes(line);
            let path = ["--> ", "::: "]
                .iter()
                .find_map(|arrow| plain.trim_start().strip_prefix(arrow));
            text.push('\n');
            text += &path.map_or(line.to_string(), |path| {
                line.replace(path, &self.path(path))
            });
        }
        if errors.len() > 1 || first.text.lines().count() > ERROR_LINES {
            let (name, root) = (&chapter.name, shown(&self.root));
            text += &format!(
                "\n\nrustc has more to say. For all of it, run `cargo test -p {name}` in {root}"
            );
        }
        text
    }
}
