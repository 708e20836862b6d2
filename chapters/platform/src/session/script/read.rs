//! Reads a script as people type it and editors save it.

use super::actions::Actions;
use super::holds::START;
use super::texts::{TEXT, split_texts};
use super::{LARGEST_SCRIPT, MOST_TICKS, Script};
use crate::session::controls::MOST_NOTCHES;
use crate::session::encoding::decode;
use crate::session::save::check_size;
use crate::{Error, Key, Result, Vec2};

/// A hyphen, and what a word processor turns one into.
const DASHES: [char; 7] = [
    '-', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2212}',
];

const SETTINGS: [&str; 5] = ["seed", "best", "saved", "title", "live"];
const VERBS: [&str; 4] = ["hold", "point", "wheel", "type"];

/// A line's texts that have yet to be read.
type Texts = std::vec::IntoIter<String>;

pub(super) fn script(bytes: &[u8]) -> Result<Script> {
    if bytes.len() > LARGEST_SCRIPT {
        return Err(Error::new("a script may be 16 MiB at most"));
    }
    let mut script = Script::default();
    let text = decode(bytes).replace("\r\n", "\n");
    for (index, line) in text.split(['\n', '\r']).enumerate() {
        let at_line = |cause| Error::new(format!("line {}: {cause}", index + 1));
        if line.contains('\0') {
            let cause = "this is not text, or is UTF-16 with no byte order mark; save it as UTF-8";
            return Err(at_line(Error::new(cause)));
        }
        script.read_line(line).map_err(at_line)?;
    }
    Ok(script)
}

impl Script {
    fn read_line(&mut self, line: &str) -> Result<()> {
        let (line, texts) = split_texts(line)?;
        let (line, texts) = (line.as_str(), &mut texts.into_iter());
        match words(line).as_slice() {
            [first, ..] if is(first, "seed") => {
                self.seed = Some(setting("seed", line, self.seed, u64::MAX)?);
            }
            [first, ..] if is(first, "best") => {
                let earlier = self.best.map(u64::from);
                self.best = Some(setting("best", line, earlier, u32::MAX.into())? as u32);
            }
            [first, TEXT] if is(first, "saved") => {
                let text = texts.next().unwrap_or_default();
                check_size(&text)?;
                if self.saved.as_ref().is_some_and(|earlier| *earlier != text) {
                    return Err(refuse(first, "contradicts the `saved` line above it"));
                }
                self.saved = Some(text);
            }
            [first, ..] if is(first, "saved") => {
                let cause = r#"needs one text in quotes, and no more, as saved "level 2""#;
                return Err(refuse(first, cause));
            }
            [first] if is(first, "live") => self.is_live = true,
            [first, next, ..] if is(first, "live") => {
                return Err(refuse(
                    next,
                    "cannot follow `live`, which has a line to itself",
                ));
            }
            [first, next, ..] if is(first, "title") && is_verb(next) => {
                self.title.read(&words(&close_gaps(line))[1..], texts)?;
                if self.title.last() > self.title_ticks {
                    let cause = match self.title_ticks {
                        Some(ticks) => format!("goes past the title screen's {ticks} ticks"),
                        None => "needs the title screen's length above it, as title 90".into(),
                    };
                    return Err(refuse(line.trim(), &cause));
                }
            }
            [first, ..] if is(first, "title") => {
                self.title_ticks = Some(setting("title", line, self.title_ticks, MOST_TICKS)?);
            }
            _ => self.run.read(&words(&close_gaps(line)), texts)?,
        }
        Ok(())
    }
}

impl Actions {
    /// Adds a list such as `30,70@120:200` or `hold left 30-90`.
    pub fn read_list(&mut self, list: &str) -> Result<()> {
        let (list, texts) = split_texts(list)?;
        self.read(&words(&close_gaps(&list)), &mut texts.into_iter())
    }

    /// One of the [`VERBS`] takes the words after it, up to the next.
    fn read(&mut self, words: &[&str], texts: &mut Texts) -> Result<()> {
        for action in words.chunk_by(|_, next| !is_verb(next)) {
            match action {
                [first, rest @ ..] if is(first, "hold") => self.read_holds(rest)?,
                [first, rest @ ..] if is(first, "point") => self.read_points(rest)?,
                [first, rest @ ..] if is(first, "wheel") => self.read_wheel(rest)?,
                [first, rest @ ..] if is(first, "type") => self.read_typing(rest, texts)?,
                presses => self.read_presses(presses)?,
            }
        }
        Ok(())
    }

    fn read_presses(&mut self, words: &[&str]) -> Result<()> {
        for word in words {
            if SETTINGS.iter().any(|setting| is(word, setting)) {
                return Err(refuse(word, "needs a line of its own, in a script"));
            }
            if *word == TEXT {
                return Err(Error::new(
                    r#"a text needs `type` and a tick before it, as type 30 "Zoë""#,
                ));
            }
            let (tick, click) = read_press(word).ok_or_else(|| {
                let cause = "is not a press; write a tick, as 30, a click, as 30@120:200, \
                             or a key, as hold left 30-90";
                refuse(
                    word,
                    &format!(
                        "{cause}. Other lines: point, wheel, type, {}",
                        SETTINGS.join(", ")
                    ),
                )
            })?;
            check_tick(tick, word)?;
            let earlier = self.presses.get(tick).flatten();
            if earlier.is_some() && click.is_some() && earlier != click {
                return Err(refuse(word, "is a second click on one tick"));
            }
            self.presses.insert(tick, click.or(earlier));
        }
        Ok(())
    }

    /// Reads `left 30-90 120 right 200-260`.
    fn read_holds(&mut self, words: &[&str]) -> Result<()> {
        if words.is_empty() {
            return Err(refuse("hold", "needs a key and ticks, as hold left 30-90"));
        }
        for hold in words.chunk_by(|_, next| read_key(next).is_none()) {
            let (name, ranges) = (hold[0], &hold[1..]);
            let key = read_key(name).ok_or_else(|| no_key(name))?;
            if ranges.is_empty() {
                return Err(refuse(name, "needs ticks after it, as hold left 30-90"));
            }
            for range in ranges {
                let (first, last) = read_range(range)?;
                self.holds[key].add(first, last);
            }
        }
        Ok(())
    }

    fn read_points(&mut self, words: &[&str]) -> Result<()> {
        const FORM: &str = "a tick and a place, as point 30@120:200";
        if words.is_empty() {
            return Err(refuse("point", &format!("needs {FORM}")));
        }
        for word in words {
            let Some((tick, Some(point))) = read_press(word) else {
                return Err(refuse(word, &format!("is not {FORM}")));
            };
            check_tick(tick, word)?;
            let earlier = self.points.insert(tick, point);
            if earlier.is_some_and(|earlier| earlier != point) {
                return Err(refuse(word, "is a second place on one tick"));
            }
        }
        Ok(())
    }

    /// Reads `30 up` or `30 down 2`.
    fn read_wheel(&mut self, words: &[&str]) -> Result<()> {
        let wrong = || {
            refuse(
                "wheel",
                "needs a tick, up or down, and perhaps the notches, as wheel 30 up 2",
            )
        };
        let (word, way, count) = match *words {
            [tick, way] => (tick, way, "1"),
            [tick, way, count] => (tick, way, count),
            _ => return Err(wrong()),
        };
        let tick = check_tick(word.parse().map_err(|_| wrong())?, word)?;
        let notches = count
            .parse()
            .ok()
            .filter(|count| (1..=MOST_NOTCHES).contains(count));
        let notches: i32 = notches.ok_or_else(|| {
            refuse(
                count,
                &format!("is not a number of notches from 1 to {MOST_NOTCHES}"),
            )
        })?;
        let notches = match way {
            _ if is(way, "up") => -notches,
            _ if is(way, "down") => notches,
            _ => return Err(wrong()),
        };
        match self.notches.insert(tick, notches) {
            Some(earlier) if earlier != notches => {
                Err(refuse(word, "has a second turn of the wheel"))
            }
            _ => Ok(()),
        }
    }

    /// Reads `30 "Zo" 40 "ë"`.
    fn read_typing(&mut self, words: &[&str], texts: &mut Texts) -> Result<()> {
        let wrong = || {
            refuse(
                "type",
                r#"needs a tick and a text in double quotes, as type 30 "Zoë""#,
            )
        };
        if words.is_empty() {
            return Err(wrong());
        }
        for pair in words.chunks(2) {
            let (&[word, TEXT], Some(text)) = (pair, texts.next()) else {
                return Err(wrong());
            };
            let tick = check_tick(word.parse().map_err(|_| wrong())?, word)?;
            if text.contains(char::is_control) {
                let cause = "cannot be typed, since it has a control character; \
                             Enter and Backspace are keys, as hold enter 40";
                return Err(refuse(&text, cause));
            }
            if !["", &text].contains(&self.typed_on(tick)) {
                return Err(refuse(&text, "is a second text on one tick"));
            }
            self.add_typing(tick, text);
        }
        Ok(())
    }
}

fn no_key(name: &str) -> Error {
    let names = Key::TABLE.iter().map(|key| key.name());
    let names = Vec::from_iter(names.filter(|name| name.len() > 1 && !name.starts_with("digit")));
    let names = names.join(", ");
    refuse(
        name,
        &format!("is not a key; the keys are {names}, a to z, and digit0 to digit9"),
    )
}

fn refuse(word: &str, cause: &str) -> Error {
    Error::new(format!("`{}` {cause}", excerpt(word)))
}

fn check_tick(tick: u64, word: &str) -> Result<u64> {
    if (1..=MOST_TICKS).contains(&tick) {
        return Ok(tick);
    }
    let cause = format!("is out of range; ticks run from 1 to {MOST_TICKS}");
    Err(refuse(word, &cause))
}

/// Makes one word of `30 - 90` or `30 @ 120 : 200`, with a hyphen for any dash.
fn close_gaps(line: &str) -> String {
    const JOINERS: [char; 3] = ['-', '@', ':'];
    let mut closed = String::new();
    for piece in line.replace(DASHES, "-").split_whitespace() {
        if !closed.ends_with(JOINERS) && !piece.starts_with(JOINERS) {
            closed.push(' ');
        }
        closed.push_str(piece);
    }
    closed
}

fn words(line: &str) -> Vec<&str> {
    // Joining two files leaves the second's byte order mark, U+FEFF, in the middle.
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    line.split(is_gap).filter(|word| !word.is_empty()).collect()
}

fn is(word: &str, name: &str) -> bool {
    word.eq_ignore_ascii_case(name)
}

fn is_verb(word: &str) -> bool {
    VERBS.iter().any(|verb| is(word, verb))
}

fn read_key(word: &str) -> Option<Key> {
    let is_named = |key: &Key| is(word, key.name());
    Key::TABLE.iter().copied().find(is_named)
}

/// The first and last tick of `30-90`, `30` or `start-90`.
fn read_range(word: &str) -> Result<(u64, u64)> {
    let tick = |text: &str| match text.parse() {
        Ok(tick) => check_tick(tick, word),
        Err(_) => Err(refuse(word, "is not a tick, as 30, or a range, as 30-90")),
    };
    let (first, last) = match word.split_once('-') {
        Some((first, last)) if is(first, "start") => (START, tick(last)?),
        Some((first, last)) => (tick(first)?, tick(last)?),
        None => (tick(word)?, tick(word)?),
    };
    if first > last {
        return Err(refuse(word, "ends before it begins"));
    }
    Ok((first, last))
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
    let mut rest = words(line).into_iter().skip(1);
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
