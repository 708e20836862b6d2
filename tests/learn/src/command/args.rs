//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use lexopt::Arg::{Long, Short, Value};
use lexopt::Parser;

const MOST_SECONDS: u64 = 86_400;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Verb {
    /// Plain `cargo learn`.
    #[default]
    Status,
    Start,
    Check,
    Watch,
    Run,
    Hint,
    Solution,
    Accept,
    Reset,
    Restore,
    Book,
    New,
    Keep,
    Export,
    Help,
}

use Verb::*;

use crate::{language, words};

const VERBS: [(Verb, &str); 14] = [
    (Start, "start"),
    (Check, "check"),
    (Watch, "watch"),
    (Run, "run"),
    (Hint, "hint"),
    (Solution, "solution"),
    (Accept, "accept"),
    (Reset, "reset"),
    (Restore, "restore"),
    (Book, "book"),
    (New, "new"),
    (Keep, "keep"),
    (Export, "export"),
    (Help, "help"),
];

impl Verb {
    /// What is typed for it, which for `Status` is nothing.
    pub(super) fn word(self) -> &'static str {
        let found = VERBS.iter().find(|(verb, _)| *verb == self);
        found.map_or("", |(_, word)| word)
    }

    fn parse(word: &str) -> Result<Verb> {
        let found = VERBS.iter().find(|(_, known)| *known == word);
        let known = || words::series(&VERBS.map(|(_, word)| word.to_string()));
        Ok(found
            .with_context(|| words::unknown_command(word, known()))?
            .0)
    }
}

#[derive(Debug, Default)]
pub(super) struct Args {
    pub(super) verb: Verb,
    /// A chapter, a project or a game, as it was typed.
    pub(super) name: Option<String>,
    /// For `keep`: a second name.
    pub(super) test: Option<String>,
    pub(super) workshop: Option<PathBuf>,
    pub(super) time_limit: Option<Duration>,
    pub(super) all: bool,
    pub(super) json: bool,
    pub(super) example: Option<String>,
    pub(super) build_only: bool,
    pub(super) port: Option<u16>,
    pub(super) from: Option<String>,
    pub(super) source: Option<PathBuf>,
    pub(super) page: Option<PathBuf>,
    pub(super) in_browser: bool,
    pub(super) plays: bool,
    pub(super) game_flags: Vec<OsString>,
    /// For `run` and `watch`: the first flag that it does not know, and the words after it.
    pub(super) stray: Option<Vec<String>>,
}

impl Args {
    pub(super) fn parse(mut typed: impl Iterator<Item = OsString>) -> Result<Args> {
        let parser = &mut Parser::from_args(typed.by_ref().take_while(|word| word != "--"));
        let mut args = Args::default();
        while let Some(word) = parser.next().map_err(worded)? {
            match (args.verb, word) {
                (_, Long("help") | Short('h')) | (Help, _) => {
                    return Ok(Args { verb: Help, ..args });
                }
                (_, Long("workshop")) => args.workshop = Some(value(parser, "--workshop")?.into()),
                (_, Long("lang")) => {
                    let value = value(parser, "--lang").ok();
                    value.with_context(|| words::needs_a_language(language::choices()))?;
                }
                (_, Long("time-limit")) => {
                    let seconds = number(parser, "--time-limit", MOST_SECONDS)?;
                    let seconds = seconds
                        .with_context(|| words::needs_seconds("--time-limit", MOST_SECONDS))?;
                    args.time_limit = Some(Duration::from_secs(seconds));
                }
                (Check, Long("all")) => args.all = true,
                (Check, Long("json")) => args.json = true,
                (Book, Long("build")) => args.build_only = true,
                (Book, Long("port")) => {
                    let port = number(parser, "--port", u16::MAX)?;
                    args.port =
                        Some(port.with_context(|| words::needs_a_number("--port", u16::MAX))?);
                }
                (New, Long("from")) => args.from = Some(text(value(parser, "--from")?)),
                (Export, Long("web")) => args.page = Some(value(parser, "--web")?.into()),
                (Run | Watch, Long("web")) => args.in_browser = true,
                (Watch, Long("play")) => args.plays = true,
                (Export, Long("source")) => args.source = Some(value(parser, "--source")?.into()),
                (Run, Long("example")) => args.example = Some(text(value(parser, "--example")?)),
                (Status, Value(word)) => args.verb = Verb::parse(&text(word))?,
                (Run | Watch, Value(word)) if let Some(stray) = &mut args.stray => {
                    stray.push(text(word))
                }
                (Keep, Value(test)) if args.name.is_some() => {
                    ensure!(args.test.is_none(), words::name_is_one_word());
                    args.test = Some(text(test));
                }
                (verb, Value(name)) => {
                    let (word, name) = (verb.word(), text(name));
                    ensure!(
                        ![Book, Restore].contains(&verb) && args.name.is_none(),
                        words::takes_no_name(word, name)
                    );
                    args.name = Some(name);
                }
                (_, Long(flag)) => args.note_unknown(format!("--{flag}"))?,
                (_, Short(flag)) => args.note_unknown(format!("-{flag}"))?,
            }
            if args.stray.is_some() {
                parser.optional_value();
            }
        }
        args.game_flags.extend(typed);
        let mut names = args
            .game_flags
            .iter()
            .filter_map(|flag| flag.to_str()?.split('=').next());
        ensure!(
            !names.any(|name| name == "--lang"),
            words::language_goes_first()
        );
        ensure!(
            !args.in_browser || args.game_flags.is_empty(),
            words::a_browser_takes_no_flags()
        );
        ensure!(
            [Run, Watch].contains(&args.verb) || args.game_flags.is_empty(),
            words::only_run_takes_flags()
        );
        ensure!(!args.all || args.name.is_none(), words::a_chapter_or_all());
        Ok(args)
    }

    /// After `run` or `watch`, it may be one of the game's, and the advice needs the rest of the command.
    fn note_unknown(&mut self, flag: String) -> Result<()> {
        ensure!([Run, Watch].contains(&self.verb), words::unknown_flag(flag));
        self.stray.get_or_insert_default().push(flag);
        Ok(())
    }
}

/// What follows the last `--lang`. It is read first, since any other fault is told in that language.
/// That includes the fault of putting it after `--`.
pub(super) fn language(typed: impl Iterator<Item = OsString>) -> Option<String> {
    let typed = Vec::from_iter(typed);
    typed.split(|word| word == "--").find_map(last_language)
}

fn last_language(typed: &[OsString]) -> Option<String> {
    let parser = &mut Parser::from_args(typed);
    let mut language = None;
    loop {
        match parser.next() {
            Ok(None) => return language,
            Ok(Some(Long("lang"))) => language = value(parser, "--lang").ok().map(text),
            _ => {}
        }
    }
}

fn worded(error: lexopt::Error) -> anyhow::Error {
    match error {
        lexopt::Error::UnexpectedValue { option, .. } => anyhow!(words::takes_no_value(option)),
        other => other.into(),
    }
}

fn text(word: OsString) -> String {
    word.to_string_lossy().into_owned()
}

/// `--workshop --json` is a forgotten value, and not a folder called `--json`.
fn value(parser: &mut Parser, flag: &str) -> Result<OsString> {
    let is_value =
        |value: &OsString| !value.is_empty() && !value.as_encoded_bytes().starts_with(b"--");
    let value = parser.value().ok().filter(is_value);
    value.with_context(|| words::needs_a_value(flag))
}

/// The flag's value, if it is a whole number from 1 to `most`.
fn number<T: FromStr + PartialOrd + From<u8>>(
    parser: &mut Parser,
    flag: &str,
    most: T,
) -> Result<Option<T>> {
    let number = text(value(parser, flag)?).parse().ok();
    Ok(number.filter(|number| (T::from(1)..=most).contains(number)))
}
