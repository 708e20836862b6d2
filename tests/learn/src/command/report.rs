//! A verdict, on one screen.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use anyhow::Result;
use console::{strip_ansi_codes, style};

use super::Learn;
use super::args::Verb;
use super::pointers::pointers;
use super::screen::Screen;
use crate::check::outcome::{Failure, Kind, Review};
use crate::course::Chapter;
use crate::course::id::Id;
use crate::system::cargo::Diagnostic;
use crate::system::files::{self, resolve, shown};
use crate::workshop::{Checked, STATE, Verdict, Workshop};

const DETAIL_LINES: usize = 14;
const PRINTED_LINES: usize = 5;
const ERROR_LINES: usize = 20;
const POINTERS: usize = 6;
const WARNINGS: usize = 2;

pub(super) fn title(chapter: &Chapter) -> String {
    let title = format!("{}, {}", chapter.id.capitalised(), chapter.title);
    style(title).bold().to_string()
}

pub(super) fn step_title(chapter: &Chapter, index: usize) -> String {
    match chapter.steps.get(index) {
        Some(step) => format!("{} {}, {}", chapter.id.step_word(), index + 1, step.title),
        None => format!("the whole {}", chapter.id.kind()),
    }
}

/// `chapter 01`, or `chapters 01, 05 and 08`.
pub(super) fn listed(ids: &[Id]) -> String {
    let numbers = ids.iter().map(|id| id.to_string().replace("chapter ", ""));
    match Vec::from_iter(numbers).split_last() {
        Some((last, others @ [_, ..])) => format!("chapters {} and {last}", others.join(", ")),
        _ => String::from_iter(ids.iter().map(Id::to_string)),
    }
}

/// The steps, with the first `passed` marked as done.
pub(super) fn list_steps(chapter: &Chapter, passed: usize, margin: &str) -> Vec<String> {
    let (mut lines, arrow) = (Vec::new(), style("->").yellow().bold());
    for (index, step) in chapter.steps.iter().enumerate() {
        let mark = match index.cmp(&passed) {
            Ordering::Less => style("ok").green(),
            Ordering::Equal => arrow.clone(),
            Ordering::Greater => style("  "),
        };
        lines.push(format!("{margin}{mark} {}. {}", index + 1, step.title));
    }
    if passed == chapter.steps.len() {
        lines.push(format!(
            "{margin}{arrow} The whole {} playing",
            chapter.id.kind()
        ));
    }
    lines
}

/// The verdict in one line.
pub(super) fn headline(chapter: &Chapter, verdict: &Verdict) -> String {
    let step = |index| step_title(chapter, index);
    let (word, rest) = match verdict {
        Verdict::Passed => {
            let (step, kind) = (chapter.id.step_word(), chapter.id.kind());
            let word = style("Passed:").green().bold();
            return format!("{word} every {step}, and the whole {kind} playing.");
        }
        Verdict::NotStarted(index) => {
            return format!("{} {}", style("Not started:").yellow().bold(), step(*index));
        }
        Verdict::DoesNotCompile(errors) => {
            ("Does not compile".into(), whose(&chapter.name, &errors[0]))
        }
        Verdict::WrongArt(art) => {
            let mut owners = Vec::from_iter(art.iter().map(|art| art.chapter));
            owners.dedup();
            ("Wrong art".into(), format!("in your {}", listed(&owners)))
        }
        Verdict::EarlierChapters(failure, blamed) => (
            format!("Wrong because of your {}", listed(blamed)),
            step(failure.step),
        ),
        Verdict::Failed(failure) => {
            let word = match failure.kind {
                // There is no telling a milestone that is wrong from one that is not begun.
                Kind::Wrong if chapter.id.is_project() => "Not yet",
                Kind::Wrong => "Wrong",
                Kind::Panicked => "Panicked",
                Kind::TooSlow => "Too slow",
            };
            (word.to_string(), step(failure.step))
        }
    };
    format!("{} {rest}", style(format!("{word}:")).red().bold())
}

/// Whose code an error is in, when building `package`.
fn whose(package: &str, error: &Diagnostic) -> String {
    let folder = error
        .package
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let name = Id::parse(&folder).map_or(folder.to_string(), |id| format!("your {id}"));
    if error
        .package
        .parent()
        .is_some_and(|it| it.ends_with(Path::new(STATE).join("checks")))
    {
        "the checks need a name or a signature that your copy has changed".to_string()
    } else if folder == package {
        name
    } else {
        format!("{name}, which this one runs on")
    }
}

impl Learn {
    pub(super) fn report(
        &self,
        workshop: &Workshop,
        chapter: &Chapter,
        checked: &Checked,
    ) -> Result<Screen> {
        let (mut screen, verdict) = (Screen::default(), &checked.verdict);
        if let Some(passed) = verdict.steps_passed(chapter) {
            screen.steps = list_steps(chapter, passed, "  ");
        }
        let mut headline = headline(chapter, verdict);
        let pointers = pointers(workshop, chapter, verdict)?;
        if let Verdict::NotStarted(step) = verdict
            && pointers.len() < chapter.steps[*step].parts.len()
        {
            headline = headline.replacen(" step ", " the rest of step ", 1);
        }
        screen.line(&format!("\n{headline}"));

        match verdict {
            Verdict::Passed => self.review(&mut screen, &checked.review),
            Verdict::DoesNotCompile(errors) => {
                screen.line(&self.first_error(&chapter.name, errors))
            }
            Verdict::WrongArt(art) => {
                for art in art {
                    screen.line(&format!("  {} {}.", shown(&art.path), art.fault));
                }
                screen.paragraph(
                    "The game's rules rely on the size. Any picture of that size will do.",
                );
            }
            Verdict::NotStarted(step) => {
                let step = &chapter.steps[*step];
                screen.paragraph(&step.task);
                for function in &step.parts {
                    if pointers.iter().any(|pointer| pointer.name == function.name) {
                        screen.paragraph(&format!("{}: {}", function.name, function.task));
                    }
                }
                screen.line("");
            }
            Verdict::Failed(failure) => {
                self.failure(&mut screen, chapter, failure);
                if failure.step == chapter.steps.len() && !chapter.id.is_project() {
                    screen.paragraph(
                        "Each step passes by itself, so look for a change outside the steps.",
                    );
                }
            }
            Verdict::EarlierChapters(failure, blamed) => {
                self.failure(&mut screen, chapter, failure);
                let chapters = listed(blamed);
                let advice = match blamed.len() {
                    1 => ", so mend yours first.",
                    _ => ". Each of yours makes it or another check fail, so mend them first.",
                };
                screen.paragraph(&format!(
                    "This check passes on the reference's {chapters}{advice}"
                ));
            }
        }
        let places = Vec::from_iter(pointers.iter().map(ToString::to_string));
        screen.excerpt("code", &places.join("\n"), POINTERS);
        self.asides(&mut screen, checked);
        self.what_next(&mut screen, workshop, chapter, verdict, places.is_empty())?;
        Ok(screen)
    }

    fn review(&self, screen: &mut Screen, review: &Review) {
        for sentence in &review.unjudged {
            screen.wrapped_detail("not sure", sentence);
        }
        if let Some(picture) = &review.picture {
            screen.detail("picture", &shown(&self.path(picture)));
        }
    }

    fn failure(&self, screen: &mut Screen, chapter: &Chapter, failure: &Failure) {
        if failure.kind == Kind::TooSlow {
            screen.paragraph(&format!(
                "The check `{}` was stopped after {} s. Look for a loop that never ends, \
                 or that covers far more than it needs to.",
                failure.test,
                self.limit.as_secs()
            ));
        } else if failure.rule.is_empty() {
            screen.detail("check", &failure.test);
        }
        screen.paragraph(&failure.rule);
        for (label, text) in &failure.details {
            match label.as_str() {
                _ if text.starts_with("could not") => screen.detail(label, text),
                "at" | "picture" => screen.detail(label, &shown(&self.path(text))),
                "sounds" => {
                    let files = text.lines().map(|file| shown(&self.path(file)));
                    screen.detail(label, &Vec::from_iter(files).join("\n"));
                }
                "script" => screen.detail("replay", &self.replay(chapter, text)),
                _ => screen.excerpt(label, text, DETAIL_LINES),
            }
        }
        let skipped = failure.printed.len().saturating_sub(PRINTED_LINES);
        screen.excerpt(
            "printed",
            &failure.printed[skipped..].join("\n"),
            PRINTED_LINES,
        );
        screen.line("");
    }

    /// The command that plays a check's script in a window.
    pub(super) fn replay(&self, chapter: &Chapter, script: &str) -> String {
        let (run, script) = (
            self.command(Verb::Run, chapter.id),
            files::typed(&self.path(script)),
        );
        format!(
            "{run} {}",
            style(format!("-- --script {script} --hitboxes")).cyan()
        )
    }

    /// rustc's warnings, and the earlier chapters that do not pass.
    fn asides(&self, screen: &mut Screen, checked: &Checked) {
        for lint in checked.lints.iter().take(WARNINGS) {
            let place = shown(&self.path(&lint.file));
            screen.detail(
                "warning",
                &format!("{}\n{place}:{}", lint.message, lint.line),
            );
        }
        if let more @ 1.. = checked.lints.len().saturating_sub(WARNINGS) {
            screen.detail("warning", &format!("and {more} more"));
        }
        let Some(&first) = checked.unfinished.first() else {
            return;
        };
        let (chapters, command) = (
            listed(&checked.unfinished),
            self.command(Verb::Check, first),
        );
        let does = if checked.unfinished.len() == 1 {
            "does"
        } else {
            "do"
        };
        match checked.verdict {
            Verdict::Passed => screen.detail(
                "but",
                &format!("it runs on your unfinished {chapters}: {command}"),
            ),
            _ => screen.detail(
                "also",
                &format!("your {chapters} {does} not pass: {command}"),
            ),
        }
    }

    fn what_next(
        &self,
        screen: &mut Screen,
        workshop: &Workshop,
        chapter: &Chapter,
        verdict: &Verdict,
        points_nowhere: bool,
    ) -> Result<()> {
        let (id, page) = (chapter.id, self.page(chapter));
        match verdict {
            Verdict::DoesNotCompile(_) | Verdict::WrongArt(_) => {}
            Verdict::EarlierChapters(_, blamed) => {
                screen.detail("next", &self.command(Verb::Check, blamed[0]))
            }
            Verdict::Passed if !workshop.is_started(id) => {
                let state = if workshop.is_edited(id)? {
                    ", and you have changed it"
                } else {
                    ""
                };
                let start = self.command(Verb::Start, id);
                screen.line(&format!(
                    "  This chapter came solved{state}. To write it: {start}"
                ));
            }
            Verdict::Passed => {
                screen.detail("play", &self.command(Verb::Run, id));
                let own = self.command_with(Verb::New, "my-game");
                match self.course.next(id) {
                    Some(next) => screen.detail("next", &self.command(Verb::Start, next)),
                    None => screen.detail("next", &format!("a game of your own: {own}")),
                }
            }
            Verdict::NotStarted(index) | Verdict::Failed(Failure { step: index, .. }) => {
                let yours = shown(&workshop.folder(id));
                if points_nowhere && id.is_project() {
                    screen.detail("code", &yours);
                } else if points_nowhere {
                    screen.detail(
                        "code",
                        &format!("{yours}, beside {}", shown(&chapter.reference_folder())),
                    );
                }
                let Some(step) = chapter.steps.get(*index) else {
                    screen.detail("book", &page);
                    return Ok(());
                };
                let heading = if id.is_project() { "Milestone" } else { "Step" };
                screen.detail(
                    "book",
                    &format!(
                        "{page}#{} ({heading} {}: {})",
                        step.name,
                        index + 1,
                        step.title
                    ),
                );
                screen.detail("stuck", &self.command(Verb::Hint, id));
            }
        }
        Ok(())
    }

    /// A path that rustc or a check gave, which counts from the workshop.
    pub(super) fn path(&self, text: &str) -> PathBuf {
        let path = self.root.join(text);
        resolve(&path).unwrap_or(path)
    }

    /// Why `package` did not build.
    pub(super) fn compile_errors(&self, package: &str, errors: &[Diagnostic]) -> String {
        let (word, whose) = (
            style("Does not compile:").red().bold(),
            whose(package, &errors[0]),
        );
        format!("{word} {whose}\n{}", self.first_error(package, errors))
    }

    /// rustc's first error, which is often the cause of the rest.
    fn first_error(&self, package: &str, errors: &[Diagnostic]) -> String {
        let mut text = String::new();
        for line in errors[0].text.lines().take(ERROR_LINES) {
            let plain = strip_ansi_codes(line);
            let path = ["--> ", "::: "]
                .iter()
                .find_map(|arrow| plain.trim_start().strip_prefix(arrow));
            text.push('\n');
            text += &path.map_or(line.to_string(), |path| {
                line.replace(path, &shown(&self.path(path)))
            });
        }
        if errors.len() > 1 || errors[0].text.lines().count() > ERROR_LINES {
            let root = shown(&self.root);
            text += &format!(
                "\n\nrustc has more to say. For all of it, run `cargo test -p {package}` in {root}"
            );
        }
        text
    }
}
