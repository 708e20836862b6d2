//! The wait from a saved edit to its verdict, in each chapter and project.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use fledgling_learn::{Chapter, Course, Files, functions, locate};

use crate::Outcome;
use crate::cargo::{cargo, checkout, output};
use crate::rustlings::Rustlings;
use crate::timing::{median, show, timed};

/// How many edits are timed, after one that may be a cold build.
const EDITS: usize = 7;

pub fn run() -> Outcome {
    let (course, scratch) = (Course::at(&checkout())?, tempfile::tempdir()?);
    let mut rustlings = Rustlings::install(scratch.path())?;
    let chosen = env::var("CHAPTERS").unwrap_or_default();
    let chosen = chosen.split_terminator(',').map(|name| course.id(name));
    let chosen = Result::<Vec<_>, _>::from_iter(chosen)?;

    println!(
        "| | A pass in `watch` | A failure in `watch` | A pass by `check` | `rustlings run` |"
    );
    println!("|---|--:|--:|--:|--:|");
    // One workshop is solved in order, as a learner's is.
    for &id in &course.order {
        if !chosen.is_empty() && !chosen.contains(&id) {
            continue;
        }
        let chapter = course.chapter(id)?;
        let mut copy = LearnersCopy::start(&chapter, scratch.path())?;
        let (right, wrong) = (chapter.stage(chapter.steps.len())?, wrong_answer(&chapter)?);
        let (mut check, mut watch) = (copy.learn("check"), copy.learn("watch"));

        let mut baselines = Vec::new();
        let mut compare = |files: &Files, verdict: &mut dyn FnMut() -> Outcome| {
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            for _ in 0..=EDITS {
                copy.save_an_edit(files)?;
                let (time, result) = timed(&mut *verdict);
                ours.push(result.map(|()| time)?);
                theirs.push(rustlings.time_an_edit()?);
            }
            baselines.extend_from_slice(&theirs[1..]);
            let (ours, theirs) = (median(ours.split_off(1)), median(theirs.split_off(1)));
            Outcome::Ok(format!("{}, **{:.2}**", show(ours), ours / theirs))
        };
        let checked = compare(&right, &mut || output(&mut check).map(drop))?;

        watch.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut watch = watch.stderr(Stdio::null()).spawn()?;
        let mut screens = BufReader::new(watch.stdout.take().ok_or("no pipe from watch")?);
        let watched = next_screen(&mut screens, true).and_then(|()| {
            let failure = compare(&wrong, &mut || next_screen(&mut screens, false))?;
            let pass = compare(&right, &mut || next_screen(&mut screens, true))?;
            Ok(format!("{pass} | {failure}"))
        });
        // If this fails, it has already ended.
        _ = writeln!(watch.stdin.take().ok_or("no pipe to watch")?, "q");
        watch.wait()?;
        let baseline = show(median(baselines));
        println!("| {id} | {} | {checked} | {baseline} |", watched?);
    }
    Ok(())
}

/// The chapter with a mistake in its last step, so that all the steps before it are checked too.
fn wrong_answer(chapter: &Chapter) -> Outcome<Files> {
    let mut files = chapter.stage(chapter.steps.len())?;
    let answers = chapter.answers(chapter.steps.last().ok_or("no steps")?, "wrong")?;
    chapter.apply_answer(&mut files, answers.first().ok_or("no wrong answer")?)?;
    Ok(files)
}

struct LearnersCopy<'a> {
    chapter: &'a Chapter,
    workshop: PathBuf,
    edits: u32,
}

impl<'a> LearnersCopy<'a> {
    fn start(chapter: &'a Chapter, scratch: &Path) -> Outcome<LearnersCopy<'a>> {
        let copy = LearnersCopy {
            chapter,
            workshop: scratch.join("workshop"),
            edits: 0,
        };
        output(&mut copy.learn("start"))?;
        Ok(copy)
    }

    fn learn(&self, command: &str) -> Command {
        let mut learn = cargo(&checkout());
        learn.args(["learn", command, &self.chapter.name, "--workshop"]);
        learn.arg(&self.workshop);
        learn
    }

    /// Saves `files`, with a new statement in the last step's function, or in a project's tick.
    fn save_an_edit(&mut self, files: &Files) -> Outcome {
        self.edits += 1;
        let statement = format!("std::hint::black_box({});", self.edits);
        let last = self.chapter.parts().last();
        let mut has_edited = false;
        for (name, bytes) in files {
            let path = self.workshop.join(&self.chapter.name).join(name);
            if !name.starts_with("src/") {
                // Such as a project's levels, which its starter does not have.
                if !path.exists() {
                    fs::create_dir_all(path.parent().ok_or("no folder")?)?;
                    fs::write(path, bytes)?;
                }
                continue;
            }
            let mut code = String::from_utf8(bytes.clone())?;
            let edited = functions(&code)?.into_iter().find(|it| match last {
                Some(part) => part.file == *name && part.name == it.name,
                None => it.name.ends_with("::tick") || it.name.ends_with("::on_tick"),
            });
            if let Some(function) = edited {
                (code, has_edited) = (with_statement(&code, &function.name, &statement)?, true);
            }
            if !fs::read_to_string(&path).is_ok_and(|old| old == code) {
                fs::write(path, code)?;
            }
        }
        Ok(has_edited.then_some(()).ok_or("no function to edit")?)
    }
}

/// Reads one whole screen of `watch`, which must be a pass, or else a check that failed.
fn next_screen(screens: &mut impl BufRead, must_pass: bool) -> Outcome {
    let mut screen = String::new();
    while !screen.contains("Waiting for a save") && screens.read_line(&mut screen)? > 0 {}
    match screen.contains(if must_pass { "Passed:" } else { "stuck:" }) {
        true => Ok(()),
        false => Err(format!("`watch` gave another verdict:\n{screen}").into()),
    }
}

/// `code` with `statement` at the start of a function.
pub fn with_statement(code: &str, function: &str, statement: &str) -> Outcome<String> {
    let (before, after) = code.split_at(locate(code, function)?.body.start + 1);
    Ok(format!("{before} {statement}{after}"))
}
