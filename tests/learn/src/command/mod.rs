//! The commands of `cargo learn`.

mod accept;
mod args;
mod book;
mod check;
mod compile_error;
mod export;
mod hints;
mod json;
mod keep;
mod play;
mod report;
mod restore;
mod screen;
mod start;
mod status;
mod watch;
mod web;

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use console::{measure_text_width, style};

use crate::TIME_LIMIT;
use crate::course::{Course, Id};
use crate::language::{self, Chosen};
use crate::system::paths::{self, shown};
use crate::system::{lints, process};
use crate::words;
use crate::workshop::{STATE, Site, Workshop};
use args::{Args, Verb};
use watch::Place;

const NOT_YET: u8 = 1;
const COULD_NOT: u8 = 2;
const INTERRUPTED: u8 = 130;

/// Runs `cargo learn` with this program's arguments.
pub fn main() -> ExitCode {
    if let Some(status) = lints::be_rustc() {
        return status;
    }
    ExitCode::from(match dispatch() {
        Ok(status) => status,
        Err(_) if process::interrupted() => INTERRUPTED,
        Err(error) => {
            complain(&error);
            COULD_NOT
        }
    })
}

/// Like `println!`, but a closed pipe is no reason to panic.
fn say(text: impl Display) {
    _ = writeln!(io::stdout(), "{text}");
}

/// The same, after an empty line.
fn say_apart(text: impl Display) {
    say(format_args!("\n{text}"));
}

fn complain(error: &anyhow::Error) {
    let label = style(words::error()).for_stderr().red().bold();
    let causes = error.chain().map(ToString::to_string);
    let text = causes.reduce(words::about).unwrap_or_default();
    eprintln!("{}", words::after_a_label(label, text));
}

fn dispatch() -> Result<u8> {
    let checkout = Course::find_root()?;
    let asked = args::language(env::args_os().skip(1));
    let language_flag = match language::choose(&checkout, asked.as_deref())? {
        Chosen::ByFlag(language) => format!(" --lang {}", language.tag),
        Chosen::AsUsual => String::new(),
    };
    let args = Args::parse(env::args_os().skip(1))?;
    let learn = Learn::new(Course::at(&checkout)?, &args, &language_flag)?;
    let (word, name) = (args.verb.word(), args.name.as_deref());
    let here = learn.game_here();
    let to_play = name.or(here.as_deref());
    if let Some(stray) = &args.stray {
        return Err(learn.misplaced_flag(args.verb, to_play, stray));
    }
    let asked = || name.map(|name| learn.id(name)).transpose();
    let named = || asked()?.with_context(|| words::say_which_chapter(word));
    let no_name = || words::give_a_name(word);
    let place = if args.in_browser {
        Place::Browser
    } else {
        Place::Window
    };
    if args.verb == Verb::Watch && args.in_browser {
        // No save could mend the lack of one.
        learn.open().and_then(|_| learn.toolchain())?;
    }
    match args.verb {
        Verb::Check if args.all => return learn.check_all(args.json),
        Verb::Check => return learn.check(asked()?, args.json),
        Verb::Run if args.in_browser => return learn.play_web(to_play, args.example.as_deref()),
        Verb::Run => return learn.play(to_play, args.example.as_deref(), &args.game_flags),
        Verb::Status => learn.status()?,
        Verb::Start => learn.start(named()?)?,
        Verb::Reset => learn.reset(named()?)?,
        Verb::Restore => learn.restore()?,
        Verb::Watch => match to_play.filter(|name| Id::parse(name).is_none()) {
            Some(game) => learn.watch_game(game, place)?,
            None => learn.watch(asked()?, args.plays || args.in_browser, place)?,
        },
        Verb::Hint => learn.hint(asked()?)?,
        Verb::Solution => learn.solution(asked()?)?,
        Verb::Accept => learn.accept(asked()?)?,
        Verb::Book => book::book(&learn.course, args.build_only, args.port)?,
        Verb::New => learn.new_game(name.with_context(no_name)?, args.from.as_deref())?,
        Verb::Keep => {
            let here = learn.folder_here().filter(|it| learn.keeps_runs(it));
            return learn.keep_as_typed(name, args.test.as_deref(), here.as_deref());
        }
        Verb::Export => return learn.export(to_play.with_context(no_name)?, &args),
        Verb::Help => say(words::help()),
    }
    Ok(0)
}

/// What every command works with.
struct Learn {
    course: Course,
    /// The workshop's folder, which may not exist yet.
    root: PathBuf,
    /// What a later command needs after it to find the same workshop, and speak the same language.
    later_flags: String,
    limit: Duration,
    /// What followed `--`.
    game_flags: Vec<OsString>,
}

impl Learn {
    fn new(course: Course, args: &Args, language_flag: &str) -> Result<Learn> {
        let here = paths::resolve(Path::new("."))?;
        let usual = match here
            .ancestors()
            .find(|folder| folder.join(STATE).join("format").is_file())
        {
            Some(workshop) => workshop.to_path_buf(),
            None => paths::resolve(&course.root.join("workshop"))?,
        };
        let root = args
            .workshop
            .as_deref()
            .map_or(Ok(usual.clone()), paths::resolve)?;
        let workshop_flag = match root == usual {
            true => String::new(),
            false => format!(" --workshop {}", paths::typed(&root)),
        };
        Ok(Learn {
            course,
            root,
            later_flags: workshop_flag + language_flag,
            limit: args.time_limit.unwrap_or(TIME_LIMIT),
            game_flags: args.game_flags.clone(),
        })
    }

    /// The chapter or project that was typed, for a command that takes nothing else.
    fn id(&self, name: &str) -> Result<Id> {
        ensure!(
            !self.is_game(name),
            words::not_for_your_own_game(name, shown(&self.root.join(name)))
        );
        self.course.id(name)
    }

    /// The learner's own game whose folder the command was typed in, if any.
    fn game_here(&self) -> Option<String> {
        self.folder_here().filter(|name| self.is_game(name))
    }

    /// The folder at the top of the workshop that the command was typed in, if any.
    fn folder_here(&self) -> Option<String> {
        let here = paths::resolve(Path::new(".")).ok()?;
        let name = here
            .strip_prefix(&self.root)
            .ok()?
            .iter()
            .next()?
            .to_str()?;
        Some(name.to_string())
    }

    fn is_game(&self, name: &str) -> bool {
        Id::parse(name).is_none() && self.root.join(name).join("Cargo.toml").is_file()
    }

    /// A command for the learner to type.
    fn command(&self, verb: Verb, id: Id) -> String {
        self.command_with(verb, &id.typed())
    }

    fn command_with(&self, verb: Verb, rest: &str) -> String {
        let command = self.site().command(&format!("{} {rest}", verb.word()));
        style(command).cyan().to_string()
    }

    fn site(&self) -> Site<'_> {
        Site {
            course: &self.course,
            root: &self.root,
            flag: &self.later_flags,
        }
    }

    fn open(&self) -> Result<Workshop<'_>> {
        let mut workshop = self.site().open()?;
        tell_notes(&mut workshop);
        Ok(workshop)
    }
}

fn tell_notes(workshop: &mut Workshop) {
    workshop.notes.drain(..).for_each(|text| note(&text));
}

fn note(text: &str) {
    let label = style(words::note()).for_stderr().yellow().bold();
    let margin = " ".repeat(measure_text_width(&words::after_a_label(&label, "-")) - 1);
    let text = text.replace('\n', &format!("\n{margin}"));
    eprintln!("{}", words::after_a_label(label, text));
}
