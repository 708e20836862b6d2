//! Is a thing drawn where it is reported? Its colours and shape are the learner's own.
//!
//! Scenery is much the same all along a row, even when it scrolls. So a box shows a thing if it
//! has more of some colours than nearly all the boxes of its size beside it. That must hold in
//! its left, right, top and bottom halves, which a picture that is half a box out cannot do.
//! Scenery can hide a thing or mimic one in a single frame, so the verdict is that of most frames.

use std::collections::BTreeMap;

use platform::{Canvas, Rect, Report};

use super::run::{Check, Run};
use super::{Pilot, Project};
use crate::finding::Finding;
use crate::show::Show;

/// How many frames are enough.
const FRAMES: usize = 9;
/// The share of each half that must stand out. The pages ask for twice this.
const LEAST_SHARE: f32 = 0.05;
/// The share of the boxes beside it that a colour must be rarer in.
const MOST_NEIGHBOURS: f32 = 0.8;

/// Looks for one kind of thing, in frames from one or more runs.
pub struct Sightings {
    check: Check,
    thing: String,
    seen: usize,
    unseen: usize,
    /// The plainest failure: how many halves were bare, and its finding.
    worst: Option<(usize, Finding)>,
}

impl Sightings {
    /// `thing` names what is looked for, such as "the fox".
    #[track_caller]
    pub fn new(project: &'static Project, thing: &str) -> Sightings {
        let rule = "Each thing is drawn in its box, in colours that stand out from the scenery \
                    to its left and right.";
        Sightings {
            check: Check::new(project, rule),
            thing: thing.to_string(),
            seen: 0,
            unseen: 0,
            worst: None,
        }
    }

    /// Whether more frames are wanted.
    pub fn wants_more(&self) -> bool {
        self.seen + self.unseen < FRAMES
    }

    /// Plays a run, and looks at each frame for which `choose` picks a box from the model's
    /// report. A box that is not wholly in the world is passed over.
    #[track_caller]
    pub fn search(
        &mut self,
        case: &str,
        seed: u64,
        pilot: &mut Pilot,
        choose: &dyn Fn(u64, &Report) -> Option<Rect>,
    ) {
        if let Err(finding) = self.play(case, seed, pilot, choose) {
            finding.raise();
        }
    }

    /// Fails the test unless the thing showed in most of the frames.
    #[track_caller]
    pub fn finish(self) {
        match self.worst {
            Some((_, finding)) if self.unseen >= self.seen => finding.raise(),
            _ if self.seen > 0 => {}
            _ => {
                let expected = format!("{} to come into view", self.thing);
                crate::fail(&self.check.rule, &[], &expected, "it never did")
            }
        }
    }

    fn play(
        &mut self,
        case: &str,
        seed: u64,
        pilot: &mut Pilot,
        choose: &dyn Fn(u64, &Report) -> Option<Rect>,
    ) -> Result<(), Finding> {
        let mut run = self.check.start(case, seed)?;
        while self.wants_more() {
            let tick = run.session.ticks();
            if let Some(rect) = choose(tick, &run.expected) {
                let frame = run.frame(0)?;
                if is_inside(rect, &frame) {
                    let bare = bare_halves(&frame, rect, &run.boxes());
                    self.count(&run, rect, &bare);
                }
            }
            match pilot(tick + 1, &run.expected) {
                Some(input) => run.tick(&input)?,
                None => break,
            }
        }
        Ok(())
    }

    fn count(&mut self, run: &Run, rect: Rect, bare: &[&str]) {
        if bare.is_empty() {
            self.seen += 1;
            return;
        }
        self.unseen += 1;
        if self.worst.as_ref().is_none_or(|it| it.0 < bare.len()) {
            let expected = format!("{} to show in the box {}", self.thing, rect.show());
            let yours = match bare {
                [_, _, _, _] => "nothing in that box stands out".to_string(),
                _ => format!(
                    "too little stands out in its {} half",
                    bare.join(" half or its ")
                ),
            };
            self.worst = Some((bare.len(), run.wrong_at(&[rect], "", &expected, &yours)));
        }
    }
}

fn is_inside(rect: Rect, frame: &Canvas) -> bool {
    let (width, height) = (frame.width as f32, frame.height as f32);
    rect.x >= 0.0 && rect.y >= 0.0 && rect.right() <= width && rect.bottom() <= height
}

/// The halves of `rect` in which nothing stands out. No box that meets one of `things` counts as
/// scenery.
fn bare_halves(frame: &Canvas, rect: Rect, things: &[Rect]) -> Vec<&'static str> {
    let meets = |a: Rect, b: &Rect| {
        a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
    };
    let lefts = (0..frame.width).step_by(rect.width as usize / 2);
    let beside = lefts
        .map(|x| Rect {
            x: x as f32,
            ..rect
        })
        .filter(|&other| {
            is_inside(other, frame) && !things.iter().chain([&rect]).any(|it| meets(other, it))
        });
    let beside = Vec::from_iter(beside.map(|other| colours_by_half(frame, other)));

    let mut standing_out = [0; 4];
    for (colour, counts) in colours_by_half(frame, rect) {
        for half in 0..4 {
            let others = beside
                .iter()
                .map(|it| it.get(&colour).map_or(0, |it| it[half]));
            let mut others = Vec::from_iter(others);
            others.sort_unstable();
            let usual = others.get((others.len() as f32 * MOST_NEIGHBOURS) as usize);
            standing_out[half] += counts[half].saturating_sub(usual.map_or(0, |it| *it));
        }
    }
    let least = rect.width * rect.height / 2.0 * LEAST_SHARE;
    let halves = ["left", "right", "top", "bottom"]
        .into_iter()
        .zip(standing_out);
    Vec::from_iter(halves.filter(|it| (it.1 as f32) < least).map(|it| it.0))
}

/// How many pixels of each colour lie in the left, right, top and bottom halves of `rect`.
fn colours_by_half(frame: &Canvas, rect: Rect) -> BTreeMap<u32, [u32; 4]> {
    let ((left, top), (width, height)) = (rect.position().to_pixel(), rect.size().to_pixel());
    let mut colours = BTreeMap::<u32, [u32; 4]>::new();
    for y in 0..height {
        let row = &frame.pixels[((top + y) * frame.width + left) as usize..][..width as usize];
        let (left_half, right_half) = row.split_at(row.len() / 2);
        for (side, pixels) in [left_half, right_half].into_iter().enumerate() {
            for stretch in pixels.chunk_by(|a, b| a == b) {
                let counts = colours.entry(stretch[0]).or_default();
                counts[side] += stretch.len() as u32;
                counts[if y < height / 2 { 2 } else { 3 }] += stretch.len() as u32;
            }
        }
    }
    colours
}
