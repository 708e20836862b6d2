//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

pub(super) const HELP: &str = "\
Write each chapter of Fledgling yourself, in a workshop of your own.

Usage: cargo learn [COMMAND] [--workshop DIR]

  (none)              Your progress, and what to do next
  start N             Begin a chapter. Never overwrites your edits
  check [N]           Check your copy. Exit 0 all pass, 1 not yet, 2 could not check
  watch [N]           Check on each save
  run [N] [-- FLAGS]  Play your copy. `--example NAME` plays one of its examples
  hint [N]            The next hint for the first failing step
  solution [N]        That step's reference code beside yours
  reset N             Back to the starter, after a backup
  book [--build]      Serve the book, or only build it into book/book

N is a chapter: 8, 08 or chapter08. Without it, the one you last started.

  --workshop DIR      Keep the workshop there, and not in the checkout's workshop/
  --time-limit S      Stop a check after S seconds (default 10)";

const COMMANDS: [&str; 9] = [
    "start", "check", "watch", "run", "hint", "solution", "reset", "book", "help",
];

#[derive(Debug, Default)]
pub(super) struct Args {
    /// Empty for plain `cargo learn`.
    pub(super) command: String,
    pub(super) chapter: Option<String>,
    pub(super) workshop: Option<PathBuf>,
    pub(super) time_limit: Option<Duration>,
    pub(super) example: Option<String>,
    pub(super) build_only: bool,
    pub(super) game_flags: Vec<OsString>,
}

impl Args {
    pub(super) fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Args> {
        let mut args = Args::default();
        while let Some(word) = words.next() {
            let word = word.to_string_lossy();
            let (word, mut joined) = match word.split_once('=') {
                Some((flag, value)) if flag.starts_with("--") => {
                    (flag, Some(OsString::from(value)))
                }
                _ => (&*word, None),
            };
            let mut value = || {
                let value = joined.take().or_else(|| words.next());
                let is_value = |value: &OsString| {
                    !value.is_empty() && !value.to_string_lossy().starts_with("--")
                };
                value
                    .filter(is_value)
                    .with_context(|| format!("{word} needs a value"))
            };
            match (args.command.as_str(), word) {
                (_, "--help" | "-h") | ("", "help") => {
                    return Ok(Args {
                        command: "help".into(),
                        ..args
                    });
                }
                (_, "--workshop") => args.workshop = Some(value()?.into()),
                (_, "--time-limit") => {
                    let seconds = value()?.to_string_lossy().parse().ok();
                    let seconds = seconds.filter(|seconds| (1..=86_400).contains(seconds));
                    let seconds =
                        seconds.context("--time-limit needs whole seconds, from 1 to 86400")?;
                    args.time_limit = Some(Duration::from_secs(seconds));
                }
                ("book", "--build") => args.build_only = true,
                ("run", "--example") => {
                    args.example = Some(value()?.to_string_lossy().into_owned())
                }
                ("run", "--") => args.game_flags.extend(&mut words),
                ("run", flag) if flag.starts_with('-') => {
                    bail!("the game's flags go after `--`, as in: cargo learn run -- {flag}");
                }
                (_, flag) if flag.starts_with('-') => {
                    bail!("unknown flag `{flag}`. See: cargo learn --help")
                }
                ("", command) => {
                    let known = COMMANDS.join(", ");
                    ensure!(
                        COMMANDS.contains(&command),
                        "unknown command `{command}`. The commands are {known}."
                    );
                    args.command = command.to_string();
                }
                (command, chapter) => {
                    ensure!(
                        command != "book" && args.chapter.is_none(),
                        "`{command}` does not take `{chapter}`"
                    );
                    args.chapter = Some(chapter.to_string());
                }
            }
        }
        Ok(args)
    }
}
