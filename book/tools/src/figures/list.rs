//! The lists in book/figures, which say what to make. book/README.md describes their keys.

use anyhow::{Context, Result, bail, ensure};
use fledgling_learn::{Id, Language};
use platform::App;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::Checkout;

/// Ten minutes of play.
const LAST_TICK: u32 = 36_000;
const MOST_FRAMES: usize = 300;

/// One list, such as `chapter12`.
pub struct List {
    pub name: String,
    pub figures: Vec<Figure>,
}

/// One entry of a list.
pub struct Figure {
    pub name: String,
    /// Where it is kept, from the checkout's root.
    pub file: String,
    /// The entry itself, without its comments or layout.
    pub entry: String,
    pub program: Program,
    pub kind: Kind,
}

pub enum Kind {
    Picture(Picture),
    Output(Output),
}

/// What to run.
#[derive(Deserialize)]
pub struct Program {
    #[serde(deserialize_with = "read_id")]
    pub chapter: Id,
    pub example: Option<String>,
    /// In place of the chapter, the package in this folder of `chapters`.
    pub package: Option<String>,
    /// In place of the chapter's own level, this one of the player's.
    pub lesson: Option<String>,
    pub before: Option<String>,
    pub after: Option<String>,
    pub wrong: Option<String>,
}

/// `12`, or `"project1"`.
fn read_id<'de, D: Deserializer<'de>>(from: D) -> Result<Id, D::Error> {
    let value = toml::Value::deserialize(from)?;
    let id = Id::parse(value.as_str().unwrap_or(&value.to_string()));
    id.ok_or_else(|| D::Error::custom(format!("{value} is no chapter or project")))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picture {
    #[serde(default)]
    pub seed: u64,
    #[serde(default)]
    pub press: String,
    /// The last tick on which the autopilot may press.
    #[serde(default)]
    pub autopilot: u32,
    tick: Option<Ticks>,
    animate: Option<[u32; 2]>,
    every: Option<u32>,
    #[serde(default)]
    pub hitboxes: bool,
    /// In place of the chapter, the game that `tuning/mod.rs` has.
    #[serde(default)]
    pub tuning: bool,
    pub crop: Option<[usize; 4]>,
    zoom: Option<usize>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a tick, or a list of ticks")]
enum Ticks {
    One(u32),
    SideBySide(Vec<u32>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Output {
    /// The flags of a run; `None` for a check.
    pub run: Option<String>,
    #[serde(default)]
    check: bool,
    /// For a check: the test to run with plain cargo, for insta's diff.
    pub diff: Option<String>,
    pub first: Option<usize>,
    pub last: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entries {
    #[serde(default)]
    picture: Vec<toml::Table>,
    #[serde(default)]
    output: Vec<toml::Table>,
}

impl List {
    /// The name of every list.
    pub fn names(checkout: &Checkout) -> Result<Vec<String>> {
        let files = checkout.files_under("book/figures")?;
        let names = files.iter().filter_map(|file| {
            let name = file.strip_prefix("book/figures/")?.strip_suffix(".toml")?;
            Some(name.to_string())
        });
        Ok(names.collect())
    }

    pub fn read(checkout: &Checkout, name: &str) -> Result<Self> {
        let file = format!("book/figures/{name}.toml");
        Self::parse(name, &checkout.text(&file)?).with_context(|| format!("in {file}"))
    }

    fn parse(list: &str, text: &str) -> Result<Self> {
        let entries: Entries = toml::from_str(text)?;
        let pictures = entries.picture.into_iter().flat_map(with_its_still);
        let pictures = pictures.map(|entry| (true, entry));
        let outputs = entries.output.into_iter().map(|entry| (false, entry));
        let mut figures: Vec<Figure> = Vec::new();
        for (is_picture, mut entry) in pictures.chain(outputs) {
            let name = entry.remove("name").context("an entry has no name")?;
            let name: String = name.try_into()?;
            ensure!(
                figures.iter().all(|other| other.name != name),
                "two entries are named `{name}`"
            );
            let figure = Figure::parse(list, &name, is_picture, entry);
            figures.push(figure.with_context(|| format!("entry `{name}`"))?);
        }
        let name = list.into();
        Ok(Self { name, figures })
    }
}

/// A picture's entry, and a second one if it has the key `still`: the same run at that one tick.
fn with_its_still(mut entry: toml::Table) -> Vec<toml::Table> {
    let Some(tick) = entry.remove("still") else {
        return vec![entry];
    };
    let mut still = entry.clone();
    still.remove("animate");
    still.insert("tick".into(), tick);
    if let Some(toml::Value::String(name)) = still.get_mut("name") {
        name.push_str("_still");
    }
    vec![entry, still]
}

impl Figure {
    fn parse(list: &str, name: &str, is_picture: bool, mut keys: toml::Table) -> Result<Self> {
        let plain = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        ensure!(
            !name.is_empty() && name.chars().all(plain),
            "a name holds only letters, digits, _ and -"
        );
        if let Some(id) = Id::parse(list) {
            keys.entry("chapter").or_insert(match id {
                Id::Chapter(number) => number.into(),
                Id::Project(_) => list.into(),
            });
        }
        let entry = keys.to_string();

        let program: Program = keys.clone().try_into()?;
        ensure!(
            program.before.is_none() || (program.after.is_none() && program.wrong.is_none()),
            "`before` cannot be combined with `after` or `wrong`"
        );
        ensure!(
            program.package.is_none() || !program.is_altered(),
            "`package` cannot be combined with `before`, `after` or `wrong`"
        );
        let is_plain = is_picture
            && program.example.is_none()
            && program.package.is_none()
            && !program.is_altered();
        ensure!(
            program.lesson.is_none() || is_plain,
            "`lesson` is for a picture of a finished chapter"
        );
        let of_program = [
            "chapter", "example", "package", "lesson", "before", "after", "wrong",
        ];
        keys.retain(|key, _| !of_program.contains(&key));

        let (kind, extension) = if is_picture {
            let picture: Picture = keys.try_into()?;
            picture.validate(&program)?;
            (Kind::Picture(picture), "png")
        } else {
            let output: Output = keys.try_into()?;
            ensure!(
                output.run.is_some() != output.check,
                "give either `run` or `check = true`"
            );
            (Kind::Output(output), "txt")
        };
        Ok(Self {
            name: name.into(),
            file: format!("book/src/figures/{list}/{name}.{extension}"),
            entry,
            program,
            kind,
        })
    }

    /// Each file that it is kept in, with its language. Only a verdict has any but the English one.
    pub fn versions(&self) -> Vec<(Language, String)> {
        let is_verdict = matches!(&self.kind, Kind::Output(it) if it.check && it.diff.is_none());
        let others = Language::ALL[1..].iter().filter(|_| is_verdict);
        let translated = others.map(|&it| {
            (
                it,
                self.file.replacen("book/", &format!("book/{}/", it.tag), 1),
            )
        });
        [(Language::ENGLISH, self.file.clone())]
            .into_iter()
            .chain(translated)
            .collect()
    }

    /// Whether making it takes a run of cargo.
    pub fn needs_build(&self) -> bool {
        let program = &self.program;
        let is_apart = program.example.is_some() || program.package.is_some();
        matches!(self.kind, Kind::Output(_)) || is_apart || program.is_altered()
    }
}

impl Program {
    pub fn package(&self) -> String {
        self.package.clone().unwrap_or_else(|| self.chapter.name())
    }

    /// The finished chapter or project.
    pub fn app(&self) -> Result<App> {
        if let Some(name) = &self.lesson {
            return Ok(fledgling_player::labs::lesson(name)?);
        }
        Ok(match self.chapter {
            Id::Chapter(number) => fledgling_player::app(number)?,
            Id::Project(number) => fledgling_player::project(number)?,
        })
    }

    /// Whether it differs from the finished chapter.
    pub fn is_altered(&self) -> bool {
        self.before.is_some() || self.after.is_some() || self.wrong.is_some()
    }
}

impl Picture {
    pub fn is_animated(&self) -> bool {
        self.animate.is_some()
    }

    /// Ticks to a frame of an animation.
    pub fn every(&self) -> u32 {
        self.every.unwrap_or(3)
    }

    pub fn zoom(&self) -> usize {
        self.zoom.unwrap_or(1)
    }

    /// The ticks that are shown, in order.
    pub fn ticks(&self) -> Vec<u32> {
        match (&self.tick, self.animate) {
            (Some(Ticks::One(tick)), _) => vec![*tick],
            (Some(Ticks::SideBySide(ticks)), _) => ticks.clone(),
            (None, Some([from, to])) => (from..=to).step_by(self.every() as usize).collect(),
            (None, None) => Vec::new(),
        }
    }

    fn validate(&self, program: &Program) -> Result<()> {
        ensure!(
            self.tick.is_some() != self.is_animated(),
            "give either `tick` or `animate`"
        );
        ensure!((1..=60).contains(&self.every()), "`every` is 1 to 60");
        ensure!((1..=16).contains(&self.zoom()), "`zoom` is 1 to 16");
        let too_late = |tick: &u32| *tick > LAST_TICK;
        if self.animate.iter().flatten().any(too_late) || self.ticks().iter().any(too_late) {
            bail!("a picture's ticks are at most {LAST_TICK}");
        }
        let ticks = self.ticks();
        ensure!(
            (1..=MOST_FRAMES).contains(&ticks.len()) && ticks.is_sorted(),
            "give 1 to {MOST_FRAMES} frames, earliest first"
        );
        if let Some([x, y, width, height]) = self.crop {
            let app = program.app()?;
            let (across, down) = (app.width(), app.height());
            let fits = |start: usize, length: usize, limit: i32| {
                length > 0 && start.saturating_add(length) <= limit as usize
            };
            ensure!(
                fits(x, width, across) && fits(y, height, down),
                "`crop` must lie inside the {across} x {down} world"
            );
        }
        Ok(())
    }
}
