//! Presses by tick, and their written form.

use crate::{Error, Input, Result, Vec2};
use std::collections::BTreeMap;
use std::fmt;

/// The longest run: about 19 days of play.
pub(crate) const MOST_TICKS: u64 = 100_000_000;
pub(crate) const LARGEST_SCRIPT: usize = 16 * 1024 * 1024;

/// What the player does in a run. It prints in the form that [`Script::parse`] reads.
///
/// ```text
/// seed 7        # optional
/// 30, 70, 110   # presses, by tick
/// 150@120:200   # a click at (120, 200)
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// From a `seed N` line: the course.
    pub seed: Option<u64>,
    /// From a `best N` line: the best score that a recorded run began with.
    pub best: Option<u32>,
    presses: BTreeMap<u64, Option<Vec2>>,
}

impl Script {
    /// A script that presses on each of these ticks.
    pub fn pressing(ticks: impl IntoIterator<Item = u64>) -> Self {
        let presses = ticks.into_iter().map(|tick| (tick, None)).collect();
        Self {
            presses,
            ..Self::default()
        }
    }

    /// Reads UTF-8 or UTF-16 text. An error names the line.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        if text.as_ref().len() > LARGEST_SCRIPT {
            return Err(Error::new("a script may be 16 MiB at most"));
        }
        let mut script = Self::default();
        let text = decode(text.as_ref()).replace("\r\n", "\n");
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            let line = line.split('#').next().unwrap_or_default();
            script
                .read_line(line)
                .map_err(|cause| Error::new(format!("line {}: {cause}", index + 1)))?;
        }
        Ok(script)
    }

    /// What the player does on this tick.
    pub fn input(&self, tick: u64) -> Input {
        self.presses
            .get(&tick)
            .map_or(Input::NONE, |&click| Input::new(true, click))
    }

    /// The ticks that have a press, in order.
    pub fn ticks(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.presses.keys().copied()
    }

    pub(crate) fn press(&mut self, tick: u64, click: Option<Vec2>) {
        self.presses.insert(tick, click);
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        let first = words(line).next().unwrap_or_default();
        if first.eq_ignore_ascii_case("seed") {
            self.seed = Some(setting("seed", line, self.seed, u64::MAX)?);
        } else if first.eq_ignore_ascii_case("best") {
            let earlier = self.best.map(u64::from);
            self.best = Some(setting("best", line, earlier, u32::MAX.into())? as u32);
        } else {
            self.read_presses(line)?;
        }
        Ok(())
    }

    /// Adds a list such as `30,70@120:200`.
    pub(crate) fn read_presses(&mut self, list: &str) -> Result<()> {
        for word in words(list) {
            let refuse = |cause: &str| Error::new(format!("`{}` {cause}", excerpt(word)));
            let (tick, click) = read_press(word).ok_or_else(|| {
                refuse("is not a press; write a tick, as 30, or a click, as 30@120:200")
            })?;
            if !(1..=MOST_TICKS).contains(&tick) {
                return Err(refuse(&format!(
                    "is out of range; ticks run from 1 to {MOST_TICKS}"
                )));
            }
            let earlier = self.input(tick).click;
            if earlier.is_some() && click.is_some() && earlier != click {
                return Err(refuse("is a second click on one tick"));
            }
            self.press(tick, click.or(earlier));
        }
        Ok(())
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(seed) = self.seed {
            writeln!(f, "seed {seed}")?;
        }
        if let Some(best) = self.best {
            writeln!(f, "best {best}")?;
        }
        self.presses
            .iter()
            .try_for_each(|(tick, click)| match click {
                Some(Vec2 { x, y }) => writeln!(f, "{tick}@{x}:{y}"),
                None => writeln!(f, "{tick}"),
            })
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    // U+FEFF is a byte order mark. Joining two files leaves one in the middle.
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    line.split(is_gap).filter(|word| !word.is_empty())
}

fn read_press(word: &str) -> Option<(u64, Option<Vec2>)> {
    let Some((tick, point)) = word.split_once('@') else {
        return Some((word.parse().ok()?, None));
    };
    let (x, y) = point.split_once(':')?;
    let number = |text: &str| text.parse().ok().filter(|n: &f32| n.is_finite());
    Some((tick.parse().ok()?, Some(Vec2::new(number(x)?, number(y)?))))
}

/// The number in a line such as `seed 7`.
fn setting(name: &str, line: &str, earlier: Option<u64>, most: u64) -> Result<u64> {
    let mut rest = words(line).skip(1);
    let number = rest.next().and_then(|word| word.parse().ok());
    match (number, rest.next(), earlier) {
        (Some(number), None, Some(earlier)) if number != earlier => Err(Error::new(format!(
            "`{name} {number}` contradicts the `{name} {earlier}` above it"
        ))),
        (Some(number), None, _) if number <= most => Ok(number),
        _ => Err(Error::new(format!(
            "`{}` should be `{name}` and one whole number from 0 to {most}",
            excerpt(line.trim())
        ))),
    }
}

/// The start of `text`, safe to print: the wrong file can hold anything.
fn excerpt(text: &str) -> String {
    let visible = |c: char| if c.is_control() { '?' } else { c };
    let mut start: String = text.chars().take(40).map(visible).collect();
    if text.chars().nth(40).is_some() {
        start.push_str("...");
    }
    start
}

/// Text as editors and shells save it. Windows PowerShell's `>` writes UTF-16.
/// Bytes of any other encoding become U+FFFD, which does no harm in a comment.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes
        .chunks(2)
        .map(|pair| pair.try_into().map_or(0xfffd, unit));
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
}
