//! Plays a program, and makes the frames that an entry asks for.

use std::fs;

use anyhow::{Context, Result, ensure};
use platform::{Image, Options, Script, Session};

use super::executable::Executable;
use super::frame::{Frame, limit_colours};
use super::list::{Figure, Picture};
use super::{autopilot, indexed_png, tuning};
use crate::Checkout;

/// Systems round `sin` and `cos` differently, which can move a few pixels of a turned sprite.
const PIXELS_THAT_MAY_DIFFER: usize = 12;

/// The frames of a figure, ready to encode.
pub struct Drawing<'a> {
    picture: &'a Picture,
    frames: Vec<Frame>,
    /// What happened in the run, such as `died:pipe on tick 130`.
    pub events: Vec<String>,
}

impl<'a> Drawing<'a> {
    pub fn make(checkout: &Checkout, figure: &Figure, picture: &'a Picture) -> Result<Self> {
        let presses = presses(figure, picture)?;
        let (screens, events) = if picture.tuning {
            (tuning::frames(picture)?, Vec::new())
        } else if figure.needs_build() {
            let executable = Executable::build(checkout, &figure.program)?;
            take_screenshots(&executable, picture, &presses)?
        } else {
            play_here(figure, picture, &presses)?
        };

        let mut frames = Vec::new();
        for screen in screens {
            let cropped = picture.crop.map(|area| screen.cropped(area));
            frames.push(cropped.unwrap_or(screen).zoomed(picture.zoom()));
        }
        if !picture.is_animated() {
            frames = vec![Frame::side_by_side(&frames)];
        }
        limit_colours(&mut frames, indexed_png::COLOURS);
        Ok(Self {
            picture,
            frames,
            events,
        })
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        indexed_png::encode(&self.frames, self.picture.every())
    }

    /// Whether a stored file shows the same.
    pub fn matches(&self, file: &[u8]) -> bool {
        let allowance = PIXELS_THAT_MAY_DIFFER * self.picture.zoom().pow(2);
        indexed_png::decode(file).is_ok_and(|stored| {
            let mut pairs = stored.iter().zip(&self.frames);
            stored.len() == self.frames.len() && pairs.all(|(a, b)| a.resembles(b, allowance))
        })
    }
}

/// The entry's presses and the autopilot's, as `--press` takes them. The autopilot always flies
/// the finished chapter, so that every stage of a chapter can show the same flight.
fn presses(figure: &Figure, picture: &Picture) -> Result<String> {
    let script = Script::parse(&picture.press).context("in `press`")?;
    let last_shown = picture.ticks().last().copied().unwrap_or(0);
    let last_tick = picture.autopilot.min(last_shown).into();
    let app = figure.program.app()?;
    let flaps = autopilot::presses(app, picture.seed, script, last_tick)?;
    let flaps = flaps.iter().map(|tick| format!(",{tick}"));
    Ok(picture.press.clone() + &flaps.collect::<String>())
}

type ScreensAndEvents = (Vec<Frame>, Vec<String>);

fn play_here(figure: &Figure, picture: &Picture, presses: &str) -> Result<ScreensAndEvents> {
    let options = Options::scripted(picture.seed, Script::parse(presses)?);
    let mut session = Session::new(figure.program.app()?, options)?;
    session.show_hitboxes(picture.hitboxes);
    let (mut screens, mut events) = (Vec::new(), Vec::new());
    for shown in picture.ticks() {
        for tick in session.ticks() + 1..=shown.into() {
            session.run_to(tick)?;
            let happened = session.report().events().iter();
            events.extend(happened.map(|event| format!("{event} on tick {tick}")));
        }
        screens.push(Frame::of(&session.picture()));
    }
    Ok((screens, events))
}

fn take_screenshots(
    executable: &Executable,
    picture: &Picture,
    presses: &str,
) -> Result<ScreensAndEvents> {
    let (mut screens, mut printed) = (Vec::new(), String::new());
    for tick in picture.ticks() {
        let mut command = executable.command();
        command.args(["--headless", "--screenshot", "frame.png"]);
        command.args([
            format!("--seed={}", picture.seed),
            format!("--ticks={tick}"),
        ]);
        command.args((!presses.is_empty()).then(|| format!("--press={presses}")));
        command.args(picture.hitboxes.then_some("--hitboxes"));
        let ended = command.output().context("cannot start the chapter")?;
        printed = String::from_utf8_lossy(&ended.stderr).into_owned();
        ensure!(ended.status.success(), "the run failed:\n{printed}");
        let screenshot = fs::read(executable.folder().join("frame.png"))?;
        screens.push(Frame::of_image(&Image::from_png(
            "the screenshot",
            &screenshot,
        )?));
    }
    Ok((screens, printed.lines().map(String::from).collect()))
}
