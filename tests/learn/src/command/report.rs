//! A verdict, on one screen.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use console::style;

use super::args::Verb;
use super::screen::Screen;
use super::{Learn, compile_error};
use crate::check::{Author, Failure, Kind, Label, Pointer, Review, Ruling, State, Verdict};
use crate::course::{Chapter, Id};
use crate::system::cargo::Diagnostic;
use crate::system::paths::{self, resolve, shown};
use crate::words;
use crate::workshop::STATE;

const DETAIL_LINES: usize = 14;
const PRINTED_LINES: usize = 5;
const POINTERS: usize = 6;
const WARNINGS: usize = 2;

pub(super) fn title(chapter: &Chapter) -> String {
    let title = words::titled(
        words::name_at_the_start(chapter.id),
        chapter.tell(&chapter.title),
    );
    style(title).bold().to_string()
}

/// `workshop/chapter12/src/collision.rs:8 overlaps`
pub(super) fn place(pointer: &Pointer) -> String {
    let line = pointer
        .line
        .map(|line| format!(":{line}"))
        .unwrap_or_default();
    let place = format!("{}{line} {}", shown(&pointer.path), pointer.name);
    match pointer.state {
        Some(State::NotStarted) => words::place_is_not_started(place),
        Some(State::Changed) => words::place_is_changed(place),
        None => place,
    }
}

/// The steps, with the first `passed` marked as done.
pub(super) fn list_steps(chapter: &Chapter, passed: usize, margin: &str) -> Vec<String> {
    let (mut lines, done) = (Vec::new(), words::step_is_done());
    let width = console::measure_text_width(&done).max(2);
    let arrow = style(format!("{:>width$}", "->"))
        .yellow()
        .bold()
        .to_string();
    for (index, step) in chapter.steps.iter().enumerate() {
        let mark = match index.cmp(&passed) {
            Ordering::Less => &style(&done).green().to_string(),
            Ordering::Equal => &arrow,
            Ordering::Greater => &" ".repeat(width),
        };
        lines.push(format!(
            "{margin}{mark} {}. {}",
            index + 1,
            chapter.tell(&step.title)
        ));
    }
    if passed == chapter.steps.len() {
        let whole = words::the_whole_playing(chapter.id);
        lines.push(format!("{margin}{arrow} {whole}"));
    }
    lines
}

/// The verdict in one line.
pub(super) fn headline(chapter: &Chapter, verdict: &Verdict) -> String {
    let step = |index| words::step_title(chapter, index);
    let bad = |word: String| style(word).red();
    let (word, rest) = match &verdict.ruling {
        Ruling::Passed(..) => (
            style(words::passed()).green(),
            words::everything(chapter.id),
        ),
        Ruling::NotStarted(index) => {
            let is_begun = verdict.code.len() < chapter.steps[*index].parts.len();
            let what = if is_begun {
                words::the_rest_of(step(*index))
            } else {
                step(*index)
            };
            (style(words::not_started()).yellow(), what)
        }
        Ruling::DoesNotCompile(errors) => (
            bad(words::does_not_compile()),
            whose(&chapter.name, &errors[0]),
        ),
        Ruling::WrongArt(art) => {
            let mut owners = Vec::from_iter(art.iter().map(|art| art.chapter));
            owners.dedup();
            (
                bad(words::wrong_art()),
                words::in_your(words::names(&owners)),
            )
        }
        Ruling::EarlierChapters(failure, blamed) => (
            bad(words::wrong_because_of(words::names(blamed))),
            step(failure.step),
        ),
        Ruling::Failed(failure) => {
            let word = match failure.kind {
                Kind::Wrong => words::wrong(chapter.id),
                Kind::Panicked | Kind::Crashed(_) => words::panicked(),
                Kind::TooSlow => words::too_slow(),
            };
            (bad(word), step(failure.step))
        }
    };
    words::after_a_label(word.bold(), rest)
}

/// Whose code an error is in, when building `package`.
fn whose(package: &str, error: &Diagnostic) -> String {
    let folder = error.package.file_name().unwrap_or_default();
    let folder = folder.to_string_lossy();
    let name = Id::parse(&folder).map_or(folder.to_string(), words::your);
    let checks = Path::new(STATE).join("checks");
    match error.package.parent() {
        Some(parent) if parent.ends_with(checks) => words::checks_need_a_name(),
        _ if folder == package => name,
        _ => words::which_this_runs_on(name),
    }
}

impl Learn {
    pub(super) fn report(&self, chapter: &Chapter, verdict: &Verdict) -> Screen {
        let mut screen = Screen::default();
        if let Some(passed) = verdict.steps_passed(chapter) {
            screen.steps = list_steps(chapter, passed, "  ");
        }
        screen.line("");
        screen.line(&headline(chapter, verdict));
        match &verdict.ruling {
            Ruling::Passed(review, _) => self.review(&mut screen, review),
            Ruling::DoesNotCompile(errors) => screen.line(&self.first_error(&chapter.name, errors)),
            Ruling::WrongArt(art) => {
                for art in art {
                    screen.indented(&words::with_a_full_stop(words::art_fault(
                        &shown(&art.path),
                        art,
                    )));
                }
                screen.paragraph(&words::art_size_matters());
            }
            Ruling::NotStarted(step) => {
                let step = &chapter.steps[*step];
                screen.paragraph(&chapter.tell(&step.task));
                for part in &step.parts {
                    if verdict.code.iter().any(|pointer| pointer.name == part.name) {
                        screen.paragraph(&words::about(&part.name, chapter.tell(&part.task)));
                    }
                }
                screen.line("");
            }
            Ruling::Failed(failure) => {
                self.failure(&mut screen, chapter, failure);
                if failure.step == chapter.steps.len() && !chapter.id.is_project() {
                    screen.paragraph(&words::look_outside_the_steps());
                }
            }
            Ruling::EarlierChapters(failure, blamed) => {
                self.failure(&mut screen, chapter, failure);
                screen.paragraph(&match blamed[..] {
                    [one] => words::mend_the_earlier_chapter(one),
                    _ => words::mend_the_earlier_chapters(words::names(blamed)),
                });
            }
        }
        if let Some(measured) = &verdict.measurements {
            if verdict.is_pass() {
                screen.line("");
            }
            self.measurements(&mut screen, chapter, measured);
        }
        let places = Vec::from_iter(verdict.code.iter().map(place));
        screen.excerpt(words::label_code(), &places.join("\n"), POINTERS);
        self.asides(&mut screen, verdict);
        self.what_next(&mut screen, chapter, verdict);
        screen
    }

    fn review(&self, screen: &mut Screen, review: &Review) {
        for sentence in &review.unjudged {
            screen.wrapped_detail(words::label_not_sure(), sentence);
        }
        if let Some(picture) = &review.picture {
            screen.detail(words::label_picture(), &shown(&self.path(picture)));
        }
    }

    fn failure(&self, screen: &mut Screen, chapter: &Chapter, failure: &Failure) {
        if failure.kind == Kind::TooSlow {
            screen.paragraph(&words::check_was_stopped(
                &failure.test,
                self.limit.as_secs(),
            ));
        } else if failure.rule.is_empty() {
            screen.detail(words::label_check(), &failure.test);
        }
        screen.paragraph(&failure.rule);
        for (kind, text) in &failure.details {
            let label = words::label(*kind);
            match kind {
                Label::At | Label::Picture | Label::Sounds => {
                    let files = text.lines().map(|file| shown(&self.path(file)));
                    screen.detail(label, &Vec::from_iter(files).join("\n"));
                }
                Label::Script => {
                    screen.detail(label, &self.replay(chapter, text, failure.opens_at))
                }
                Label::Unsaved => screen.detail(label, &words::file_not_written(text)),
                _ => screen.excerpt(label, text, DETAIL_LINES),
            }
        }
        if let Kind::Crashed(crash) = failure.kind {
            screen.detail(words::label_crashed(), &words::crash(crash));
        }
        let last = &failure.printed[failure.printed.len().saturating_sub(PRINTED_LINES)..];
        screen.excerpt(words::label_printed(), &last.join("\n"), PRINTED_LINES);
        screen.line("");
    }

    /// The command that plays a check's script in a window, from the tick that it `opens_at`.
    fn replay(&self, chapter: &Chapter, script: &str, opens_at: Option<u64>) -> String {
        let seek = opens_at.map_or(String::new(), |tick| format!(" --seek {tick}"));
        let flags = format!(
            "-- --script {}{seek} --hitboxes",
            paths::typed(&self.path(script))
        );
        format!(
            "{} {}",
            self.command(Verb::Run, chapter.id),
            style(flags).cyan()
        )
    }

    /// rustc's warnings, and the earlier chapters that do not pass.
    fn asides(&self, screen: &mut Screen, verdict: &Verdict) {
        for lint in verdict.warnings.iter().take(WARNINGS) {
            let place = shown(&self.path(&lint.file));
            let warning = format!("{}\n{place}:{}", lint.message, lint.line);
            screen.detail(words::label_warning(), &warning);
        }
        if let more @ 1.. = verdict.warnings.len().saturating_sub(WARNINGS) {
            screen.detail(words::label_warning(), &words::more_warnings(more));
        }
        let Some((&first, others)) = verdict.unfinished.split_first() else {
            return;
        };
        let chapters = words::names(&verdict.unfinished);
        let command = self.command(Verb::Check, first);
        let (label, text) = match others {
            _ if verdict.is_pass() => (
                words::label_but(),
                words::runs_on_unfinished(chapters, command),
            ),
            [] => (
                words::label_also(),
                words::earlier_one_fails(chapters, command),
            ),
            _ => (
                words::label_also(),
                words::earlier_ones_fail(chapters, command),
            ),
        };
        screen.detail(label, &text);
    }

    fn what_next(&self, screen: &mut Screen, chapter: &Chapter, verdict: &Verdict) {
        let (id, page) = (chapter.id, self.course.page(&chapter.name));
        let start = self.command(Verb::Start, id);
        match &verdict.ruling {
            Ruling::DoesNotCompile(_) | Ruling::WrongArt(_) => {}
            Ruling::EarlierChapters(_, blamed) => {
                screen.detail(words::label_next(), &self.command(Verb::Check, blamed[0]))
            }
            Ruling::Passed(_, Author::Book) => screen.indented(&words::came_solved(start)),
            Ruling::Passed(_, Author::Both) => {
                screen.indented(&words::came_solved_and_changed(start))
            }
            Ruling::Passed(_, Author::Learner) => {
                let next = match self.course.next(id) {
                    Some(next) => self.command(Verb::Start, next),
                    None => words::a_game_of_your_own(self.command_with(Verb::New, "my-game")),
                };
                screen.detail(words::label_play(), &self.command(Verb::Run, id));
                screen.detail(words::label_next(), &next);
            }
            Ruling::NotStarted(index) | Ruling::Failed(Failure { step: index, .. }) => {
                if verdict.code.is_empty() {
                    let yours = shown(&self.root.join(&chapter.name));
                    let folders = match id {
                        Id::Chapter(_) => words::beside(yours, shown(&chapter.reference_folder())),
                        Id::Project(_) => yours,
                    };
                    screen.detail(words::label_code(), &folders);
                }
                let Some(step) = chapter.steps.get(*index) else {
                    return screen.detail(words::label_book(), &page);
                };
                let link = format!("{page}#{}", step.name);
                screen.detail(
                    words::label_book(),
                    &words::section(id, link, index + 1, chapter.tell(&step.title)),
                );
                screen.detail(words::label_stuck(), &self.command(Verb::Hint, id));
            }
        }
    }

    /// A path that rustc or a check gave, which counts from the workshop.
    pub(super) fn path(&self, text: &str) -> PathBuf {
        let path = self.root.join(text);
        resolve(&path).unwrap_or(path)
    }

    /// Why `package` did not build.
    pub(super) fn compile_errors(&self, package: &str, errors: &[Diagnostic]) -> String {
        let (word, whose) = (
            style(words::does_not_compile()).red().bold(),
            whose(package, &errors[0]),
        );
        words::after_a_label(word, whose) + "\n" + &self.first_error(package, errors)
    }

    /// rustc's first error, which is often the cause of the rest.
    pub(super) fn first_error(&self, package: &str, errors: &[Diagnostic]) -> String {
        let (mut text, is_cut) = compile_error::told(&self.root, &errors[0]);
        if errors.len() > 1 || is_cut {
            text += "\n\n";
            text += &words::more_from_rustc(package, shown(&self.root));
        }
        text
    }
}
