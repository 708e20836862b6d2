//! The commands of `cargo learn`.

/// Like `println!`, but a closed pipe is no reason to panic.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

mod args;
mod book;
mod help;
mod report;
mod status;
mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context as _, Result};
use console::style;

use crate::course::{Chapter, Course};
use crate::files::{self, shown};
use crate::workshop::{STATE, Verdict, Workshop};
use crate::{TIME_LIMIT, process};
use args::Args;

const NOT_YET: u8 = 1;
const COULD_NOT: u8 = 2;
const INTERRUPTED: u8 = 130;

/// Runs `cargo learn` with this program's arguments.
pub fn main() -> ExitCode {
    ExitCode::from(match dispatch() {
        Ok(status) => status,
        Err(_) if process::interrupted() => INTERRUPTED,
        Err(error) => {
            complain(&error);
            COULD_NOT
        }
    })
}

fn complain(error: &anyhow::Error) {
    eprintln!("{} {error:#}", style("error:").for_stderr().red().bold());
}

fn dispatch() -> Result<u8> {
    let args = Args::parse(env::args_os().skip(1))?;
    if args.command == "help" {
        say!("{}", args::HELP);
        return Ok(0);
    }
    let learn = Learn::new(&args)?;
    let asked = args
        .chapter
        .as_ref()
        .map(|text| learn.course.number(text))
        .transpose()?;
    let named = || {
        asked.with_context(|| format!("say which chapter, as in: cargo learn {} 1", args.command))
    };
    match args.command.as_str() {
        "check" => return learn.check(asked),
        "run" => return learn.play(asked, args.example.as_deref(), &args.game_flags),
        "start" => learn.start(named()?)?,
        "reset" => learn.reset(named()?)?,
        "watch" => learn.watch(asked)?,
        "hint" => learn.hint(asked)?,
        "solution" => learn.solution(asked)?,
        "book" => book::book(&learn.course, args.build_only)?,
        _ => learn.status()?,
    }
    Ok(0)
}

/// What every command works with.
struct Learn {
    course: Course,
    /// The workshop's folder, which may not exist yet.
    root: PathBuf,
    /// What a later command needs after it to find the same workshop.
    workshop_flag: String,
    limit: Duration,
}

impl Learn {
    fn new(args: &Args) -> Result<Learn> {
        let course = Course::find()?;
        let here = files::resolve(Path::new("."))?;
        let usual = match here
            .ancestors()
            .find(|folder| folder.join(STATE).join("format").is_file())
        {
            Some(workshop) => workshop.to_path_buf(),
            None => files::resolve(&course.root.join("workshop"))?,
        };
        let root = args
            .workshop
            .as_deref()
            .map_or(Ok(usual.clone()), files::resolve)?;
        let workshop_flag = match shown(&root) {
            _ if root == usual => String::new(),
            _ if root == here => " --workshop .".to_string(),
            path if path.contains(' ') => format!(" --workshop \"{path}\""),
            path => format!(" --workshop {path}"),
        };
        Ok(Learn {
            course,
            root,
            workshop_flag,
            limit: args.time_limit.unwrap_or(TIME_LIMIT),
        })
    }

    /// A command for the learner to type.
    fn command(&self, verb: &str, number: u32) -> String {
        style(format!("cargo learn {verb} {number}{}", self.workshop_flag))
            .cyan()
            .to_string()
    }

    fn open(&self) -> Result<Workshop<'_>> {
        let mut workshop = Workshop::open(&self.course, &self.root)?;
        tell_notes(&mut workshop);
        Ok(workshop)
    }

    fn next_chapter(&self, number: u32) -> Option<u32> {
        self.course
            .numbers
            .iter()
            .copied()
            .find(|&next| next > number)
    }

    fn start(&self, number: u32) -> Result<()> {
        let chapter = self.course.chapter(number)?;
        Workshop::create(&self.course, &self.root)?;
        let mut workshop = Workshop::open(&self.course, &self.root)?;
        let (was_started, was_here) = (
            workshop.is_started(number),
            workshop.folder(number).exists(),
        );
        workshop.start(&chapter)?;
        tell_notes(&mut workshop);

        let (folder, yours) = (shown(&workshop.folder(number)), workshop.files(number)?);
        let state = if was_started && was_here {
            "is as you left it"
        } else {
            "is ready"
        };
        say!(
            "{}: your copy {state} in {folder}\n",
            report::title(&chapter)
        );
        for (index, step) in chapter.steps.iter().enumerate() {
            say!("  {}. {}", index + 1, step.title);
            for function in &step.functions {
                let kept = if function.is_untouched(&yours) {
                    ""
                } else {
                    ", with your edits"
                };
                say!(
                    "     {}{kept}",
                    report::place(&workshop, &chapter, &yours, function)
                );
            }
        }
        if !was_started
            && self
                .next_chapter(number)
                .is_some_and(|next| workshop.folder(next).exists())
        {
            say!("\nYour later chapters run on this one, so they need its steps done too.");
        }
        say!("\nRead:   {}", shown(&self.page(&chapter)));
        say!("Play:   {}", self.command("run", number));
        say!(
            "Check:  {}, or on each save: {}",
            self.command("check", number),
            self.command("watch", number)
        );
        Ok(())
    }

    fn page(&self, chapter: &Chapter) -> PathBuf {
        self.course
            .root
            .join("book")
            .join("src")
            .join(format!("{}.md", chapter.name))
    }

    fn check(&self, asked: Option<u32>) -> Result<u8> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(asked)?;
        say!(
            "{}: checking your copy in {}",
            report::title(&chapter),
            shown(&workshop.folder(chapter.number))
        );
        let verdict = workshop.check(&chapter, self.limit)?;
        self.report(&workshop, &chapter, &verdict)?;
        Ok(if matches!(verdict, Verdict::Passed) {
            0
        } else {
            NOT_YET
        })
    }

    fn play(&self, asked: Option<u32>, example: Option<&str>, flags: &[OsString]) -> Result<u8> {
        let workshop = self.open()?;
        let chapter = workshop.chapter(asked)?;
        // Standard output is the game's, for its trace.
        eprintln!(
            "Playing your copy in {}",
            shown(&workshop.folder(chapter.number))
        );
        let (kind, name) =
            example.map_or(("--bin", chapter.name.as_str()), |name| ("--example", name));
        let build = workshop.build(chapter.number, &[kind, name])?;
        if !build.errors.is_empty() {
            eprintln!("{}", self.compile_errors(&chapter, &build.errors));
            return Ok(NOT_YET);
        }
        // Other commands need not wait while the game is open.
        let program = build.program(name)?;
        drop(workshop);
        let example = example
            .map(|name| format!(" --example {name}"))
            .unwrap_or_default();
        let again = format!(
            "cargo learn run {}{example}{} --",
            chapter.number, self.workshop_flag
        );
        let mut game = Command::new(program)
            // The game's help and errors suggest this, and not the program's path.
            .env("FLEDGLING_COMMAND", again)
            .args(flags)
            .spawn()
            .context("cannot run the game")?;
        loop {
            if let Some(status) = game.try_wait()? {
                if status.code().is_none() {
                    eprintln!("The game was stopped ({status}).");
                }
                return Ok(status
                    .code()
                    .and_then(|code| code.try_into().ok())
                    .unwrap_or(NOT_YET));
            }
            if process::interrupted() {
                game.kill()?;
            }
            thread::sleep(Duration::from_millis(20));
        }
    }

    fn reset(&self, number: u32) -> Result<()> {
        let mut workshop = self.open()?;
        let chapter = workshop.chapter(Some(number))?;
        workshop.reset(&chapter, |backup| {
            say!("Your work is backed up in {}", shown(backup))
        })?;
        say!("{} is back to its starter.", report::title(&chapter));
        Ok(())
    }
}

fn tell_notes(workshop: &mut Workshop) {
    for note in workshop.notes.drain(..) {
        eprintln!(
            "{} {}",
            style("note:").for_stderr().yellow().bold(),
            note.replace('\n', "\n      ")
        );
    }
}
