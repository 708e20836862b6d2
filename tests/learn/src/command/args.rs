//! The command line.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use lexopt::Arg::{Long, Short, Value};
use lexopt::Parser;

pub(super) const HELP: &str = "\
Write each chapter of Fledgling yourself, in a workshop of your own.

Usage: cargo learn [COMMAND] [--workshop DIR]

  (none)              Your progress, and what to do next
  start N             Begin a chapter. Never overwrites your edits
  check [N]           Check your copy. Exit 0 all pass, 1 not yet, 2 could not check
  check --all         Check all that you have started. `--json` prints verdicts as JSON
  watch [N]           Check on each save
  run [N] [-- FLAGS]  Play your copy. `--example NAME` plays one of its examples
  hint [N]            The next hint for the first failing step
  solution [N]        That step's reference code beside yours
  reset N             Back to the starter, after a backup
  restore             Bring back files that have gone missing. Overwrites nothing
  book                Serve the book. `--port N` says where; `--build` only builds it

  new NAME [--from N]       Begin a game of your own: the template, or a copy of N
  run NAME [-- FLAGS]       Play it
  run NAME --web            Play it, or any N, in your browser
  export NAME --web FILE    Save it, or any N, as one web page to send to a friend
  export NAME --source DIR  Save it, or any N, as a cargo project that stands alone

N is a chapter (8, 08 or chapter08) or a project (project2). Without it, the one you
last started. Inside a game's folder, `run` and `export` mean that game.

  --workshop DIR      Keep the workshop there, and not in the checkout's workshop/
  --time-limit S      Stop a check after S seconds (default 10)";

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
    Reset,
    Restore,
    Book,
    New,
    Export,
    Help,
}

use Verb::*;

impl Verb {
    const TYPED: [Verb; 12] = [
        Start, Check, Watch, Run, Hint, Solution, Reset, Restore, Book, New, Export, Help,
    ];

    pub(super) fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    fn parse(word: &str) -> Result<Verb> {
        let verb = Verb::TYPED.into_iter().find(|verb| verb.word() == word);
        let known = Verb::TYPED.map(Verb::word).join(", ");
        verb.with_context(|| format!("unknown command `{word}`. The commands are {known}."))
    }
}

#[derive(Debug, Default)]
pub(super) struct Args {
    pub(super) verb: Verb,
    /// A chapter, a project or a game, as it was typed.
    pub(super) name: Option<String>,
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
    pub(super) game_flags: Vec<OsString>,
    /// For `run`: the first flag that it does not know, and the words after it.
    pub(super) stray: Option<Vec<String>>,
}

impl Args {
    pub(super) fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Args> {
        let parser = &mut Parser::from_args(words.by_ref().take_while(|word| word != "--"));
        let mut args = Args::default();
        while let Some(word) = parser.next()? {
            match (args.verb, word) {
                (_, Long("help") | Short('h')) | (Help, _) => {
                    return Ok(Args { verb: Help, ..args });
                }
                (_, Long("workshop")) => args.workshop = Some(value(parser, "--workshop")?.into()),
                (_, Long("time-limit")) => {
                    let seconds = number(parser, "--time-limit", "whole seconds", 1..=86_400)?;
                    args.time_limit = Some(Duration::from_secs(seconds));
                }
                (Check, Long("all")) => args.all = true,
                (Check, Long("json")) => args.json = true,
                (Book, Long("build")) => args.build_only = true,
                (Book, Long("port")) => {
                    args.port = Some(number(parser, "--port", "a number", 1..=65_535)? as u16);
                }
                (New, Long("from")) => args.from = Some(text(value(parser, "--from")?)),
                (Export, Long("web")) => args.page = Some(value(parser, "--web")?.into()),
                (Run, Long("web")) => args.in_browser = true,
                (Export, Long("source")) => args.source = Some(value(parser, "--source")?.into()),
                (Run, Long("example")) => args.example = Some(text(value(parser, "--example")?)),
                (Status, Value(word)) => args.verb = Verb::parse(&text(word))?,
                (Run, Value(word)) if let Some(stray) = &mut args.stray => stray.push(text(word)),
                (verb, Value(name)) => {
                    let (word, name) = (verb.word(), text(name));
                    ensure!(
                        ![Book, Restore].contains(&verb) && args.name.is_none(),
                        "`{word}` does not take `{name}`"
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
        args.game_flags.extend(words);
        ensure!(
            !args.in_browser || args.game_flags.is_empty(),
            "a game in a browser takes no flags: leave out --web, or all that follows `--`"
        );
        ensure!(
            args.verb == Run || args.game_flags.is_empty(),
            "only `run` takes flags after `--`"
        );
        ensure!(
            !args.all || args.name.is_none(),
            "give a chapter or --all, and not both"
        );
        Ok(args)
    }

    /// After `run`, it may be one of the game's, and the advice needs the rest of the command.
    fn note_unknown(&mut self, flag: String) -> Result<()> {
        ensure!(
            self.verb == Run,
            "unknown flag `{flag}`. See: cargo learn --help"
        );
        self.stray.get_or_insert_default().push(flag);
        Ok(())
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
    value.with_context(|| format!("{flag} needs a value"))
}

fn number(parser: &mut Parser, flag: &str, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let number = text(value(parser, flag)?).parse().ok();
    let number = number.filter(|number| range.contains(number));
    number.with_context(|| {
        format!(
            "{flag} needs {what}, from {} to {}",
            range.start(),
            range.end()
        )
    })
}
