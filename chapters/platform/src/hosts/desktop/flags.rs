//! The command line.

use super::window::keys_help;
use crate::session::script::MOST_TICKS;
use crate::session::tape::MOST_TAPED_TICKS;
use crate::{App, Error, Result};
use lexopt::{Arg, Parser};
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const FLAGS_HELP: &str = "\
Flags:
  --seed N           The course. Default: a new one for each run; 0 when headless
  --headless         No window and no waiting: run as fast as possible
  --ticks N          Stop after N ticks, at most 100000000. Headless default: 600
  --press LIST       Press on these ticks: 30,70,110. 30@120:200 clicks at a point
  --script FILE      The same from a file, with lines such as `seed 7` or `hold left 30-90`
  --seek N           Open on tick N of the script, frozen
  --record FILE      Save the last run as a script that replays it
  --trace            Print a line of JSON for tick 0 and after each tick
  --screenshot FILE  Save the last frame as a PNG
  --hitboxes         Start with hitboxes shown
  --scale N          Show the game N times as large, 1 to 8. Default: to suit the screen
  --fps N            Show N frames a second, 1 to 1000. Default: 60
";
const SOUND_HELP: &str = concat!(
    "  --wav FILE         Save the last run's sound as a WAV file, an hour at most\n",
    "  --mute             Start with the sound off\n",
);
const DATA_DIR_HELP: &str =
    "  --data-dir DIR     Keep the best score here. Without it, headless runs keep none\n";
const SAVE_DIR_HELP: &str = "  --data-dir DIR     Keep all that the game saves here. Without it, headless runs keep nothing\n";

#[derive(Debug, Default)]
pub struct Flags {
    pub help: bool,
    pub seed: Option<u64>,
    pub headless: bool,
    pub ticks: Option<u64>,
    pub seek: Option<u64>,
    pub presses: Vec<String>,
    pub script: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub trace: bool,
    pub screenshot: Option<PathBuf>,
    pub hitboxes: bool,
    pub scale: Option<i32>,
    pub fps: u64,
    pub data_dir: Option<PathBuf>,
    pub wav: Option<PathBuf>,
    pub mute: bool,
}

impl Flags {
    pub fn parse(arguments: impl Iterator<Item = OsString>, app: &App) -> Result<Self> {
        let mut flags = Self {
            fps: 60,
            ..Self::default()
        };
        let parser = &mut Parser::from_args(arguments);
        while let Some(argument) = parser.next().map_err(wrong)? {
            match argument {
                Arg::Long("help") | Arg::Short('h') => {
                    return Ok(Self {
                        help: true,
                        ..flags
                    });
                }
                Arg::Long("seed") => flags.seed = Some(number(parser, "--seed", 0..=u64::MAX)?),
                Arg::Long("headless") => flags.headless = true,
                Arg::Long("ticks") => {
                    flags.ticks = Some(number(parser, "--ticks", 0..=MOST_TICKS)?)
                }
                Arg::Long("seek") => flags.seek = Some(number(parser, "--seek", 0..=MOST_TICKS)?),
                Arg::Long("press") => flags.presses.push(text(parser)?),
                Arg::Long("script") => flags.script = Some(path(parser, "--script")?),
                Arg::Long("record") => flags.record = Some(path(parser, "--record")?),
                Arg::Long("trace") => flags.trace = true,
                Arg::Long("screenshot") => flags.screenshot = Some(path(parser, "--screenshot")?),
                Arg::Long("hitboxes") => flags.hitboxes = true,
                Arg::Long("scale") => flags.scale = Some(number(parser, "--scale", 1..=8)? as i32),
                Arg::Long("fps") => flags.fps = number(parser, "--fps", 1..=1000)?,
                Arg::Long("data-dir") if app.score_name().is_some() || app.keeps_save() => {
                    flags.data_dir = Some(path(parser, "--data-dir")?)
                }
                Arg::Long("data-dir") => {
                    return Err(Error::new(
                        "--data-dir is for a game that keeps a best score, as chapter 17 does, or a saved game",
                    ));
                }
                Arg::Long("wav") if app.has_sound() => flags.wav = Some(path(parser, "--wav")?),
                Arg::Long("wav") => {
                    return Err(Error::new(
                        "--wav is for a game whose App says .sound(), as chapter 18's does",
                    ));
                }
                Arg::Long("mute") => flags.mute = true,
                _ => return Err(wrong(argument.unexpected())),
            }
        }
        if flags.wav.is_some() && flags.ticks > Some(MOST_TAPED_TICKS) {
            return Err(Error::new(format!(
                "--wav holds an hour at most, so --ticks may not be above {MOST_TAPED_TICKS}"
            )));
        }
        if let (Some(seek), Some(ticks)) = (flags.seek, flags.ticks)
            && seek > ticks
        {
            return Err(Error::new(format!(
                "--seek {seek} is past the end, at --ticks {ticks}"
            )));
        }
        flags.check_files_differ()?;
        Ok(flags)
    }

    /// A watched game has no end, and each save replaces the process that would write its files.
    pub fn check_can_watch(&self) -> Result<()> {
        let has_output = self.trace || self.saved_files().next().is_some();
        match self.headless || self.ticks.is_some() || has_output {
            true => Err(Error::new(
                "--headless, --ticks, --trace, --record, --screenshot and --wav are for \
                 `cargo learn run`, and not for `watch`",
            )),
            false => Ok(()),
        }
    }

    /// Whether a player gives all the input, and no script.
    pub fn is_live(&self) -> bool {
        !self.headless && self.script.is_none() && self.seek.is_none() && self.presses.is_empty()
    }

    /// The files to save when play is over.
    pub fn saved_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.record.iter().chain(&self.screenshot).chain(&self.wav)
    }

    /// A picture, a sound or a recording saved over a script would destroy it.
    fn check_files_differ(&self) -> Result<()> {
        let script = ("--script", &self.script);
        let record = ("--record", &self.record);
        let screenshot = ("--screenshot", &self.screenshot);
        let wav = ("--wav", &self.wav);
        for (one, other) in [
            (screenshot, script),
            (screenshot, record),
            (record, script),
            (wav, script),
            (wav, record),
            (wav, screenshot),
        ] {
            let [first, second] = [one.1, other.1].map(|path| path.as_deref().and_then(real_file));
            if first.is_some() && first == second {
                return Err(Error::new(format!(
                    "{} and {} name the same file",
                    one.0, other.0
                )));
            }
        }
        Ok(())
    }
}

/// One name for a file, however the path reaches it. The file need not exist yet.
fn real_file(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|path| path.is_file());
    }
    let path = std::path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

fn wrong(error: lexopt::Error) -> Error {
    Error::new(error.to_string())
}

fn text(parser: &mut Parser) -> Result<String> {
    Ok(parser
        .value()
        .map_err(wrong)?
        .to_string_lossy()
        .into_owned())
}

fn number(parser: &mut Parser, flag: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let text = text(parser)?;
    let number = text.parse().ok().filter(|number| range.contains(number));
    let (least, most) = range.into_inner();
    number.ok_or_else(|| {
        Error::new(format!(
            "{flag} takes a whole number from {least} to {most}, not `{text}`"
        ))
    })
}

fn path(parser: &mut Parser, flag: &str) -> Result<PathBuf> {
    let path = parser.value().map_err(wrong)?;
    // `--record --trace` is a forgotten name, not a file called `--trace`.
    if path.is_empty() || path.as_encoded_bytes().starts_with(b"--") {
        return Err(Error::new(format!(
            "{flag} takes a path, not `{}`",
            path.display()
        )));
    }
    Ok(path.into())
}

pub fn help(app: &App) -> String {
    let (title, command, keys) = (app.title, command(), keys_help(app));
    let data_dir = if app.keeps_save() {
        SAVE_DIR_HELP
    } else if app.score_name().is_some() {
        DATA_DIR_HELP
    } else {
        ""
    };
    let sound = if app.has_sound() { SOUND_HELP } else { "" };
    format!(
        "{title}\n\nUsage: {command} [FLAGS]\n\nKeys:\n{keys}\n\
         {FLAGS_HELP}{sound}{data_dir}  -h, --help         Print this\n\n\
         Examples:\n  {command} --seed 7 --record run.txt\n  {command} --script run.txt --hitboxes\n  \
         {command} --headless --press 30 --ticks 92 --trace\n\n\
         Exit status: 0 for a run, death included; 1 when it cannot run; 2 for a wrong call.\n"
    )
}

/// What to type to run this program, ready for flags.
pub fn command() -> String {
    // `cargo learn run` says how it was called.
    if let Ok(command) = std::env::var("FLEDGLING_COMMAND") {
        return command;
    }
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let name = program.file_stem().unwrap_or_default().display();
    let is_example = program.parent().and_then(Path::file_name) == Some("examples".as_ref());
    // `cargo run` names the package in the environment.
    match std::env::var("CARGO_PKG_NAME") {
        Ok(package) if is_example => format!("cargo run -p {package} --example {name} --"),
        Ok(package) if package == name.to_string() => format!("cargo run -p {package} --"),
        _ => program.display().to_string(),
    }
}
