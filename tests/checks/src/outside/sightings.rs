//! Is a thing drawn where it is reported? Its colours and shape are the learner's own.
//!
//! A thing may blink, and scenery can hide it in a single frame, so no verdict is that of one.

use platform::{Rect, Report, Shape};

use super::evidence::Suspicion;
use super::twin::{Comparison, Flaw};
use super::{Play, standing_out, unjudged};
use crate::show::Show;

const RULE: &str = "Each thing is drawn in its box. On most ticks it covers a tenth of each half \
                    of the box, in colours that differ from the scenery.";

/// The frames that show it, or those that do not, must lead by this many.
const LEAD: usize = 9;
/// So many frames in which a twin shows it are enough, if no frame says otherwise.
const PLAIN_FRAMES: usize = 4;
/// After this many frames, any lead will do.
const MOST_FRAMES: usize = 45;

/// Picks the box to look at, if any, from the tick and the model's report. At least half of that
/// box must be in the world.
pub type Choice<'a> = dyn Fn(u64, &Report) -> Option<Rect> + 'a;

/// Looks for one kind of thing, in frames from one or more runs. It must show in most.
pub struct Sightings {
    thing: String,
    /// Whether any part of the box will do.
    is_a_tip: bool,
    seen: usize,
    unseen: usize,
    /// Of the frames that show it: those in which a twin says so, and those with unlike scenery.
    plain: usize,
    unlike: usize,
    /// Its label, for each frame in which it is much narrower than its box.
    narrow: Vec<&'static str>,
    first_miss: Option<Suspicion>,
}

impl Sightings {
    /// `thing` names what is looked for, such as "the fox".
    pub fn new(thing: &str) -> Sightings {
        Sightings {
            thing: thing.to_string(),
            is_a_tip: false,
            seen: 0,
            unseen: 0,
            plain: 0,
            unlike: 0,
            narrow: Vec::new(),
            first_miss: None,
        }
    }

    /// The same for an end of a thing, which need only reach into its box.
    pub fn of_tip(thing: &str) -> Sightings {
        Sightings {
            is_a_tip: true,
            ..Sightings::new(thing)
        }
    }

    /// Whether more frames are wanted.
    pub fn wants_more(&self) -> bool {
        let is_plain = self.plain >= PLAIN_FRAMES && self.unseen == 0;
        !is_plain && self.seen.abs_diff(self.unseen) < LEAD && self.seen + self.unseen < MOST_FRAMES
    }

    /// Plays on, and looks at each frame for which `choose` picks a box. The `twin` keeps in step
    /// for as long as its pilot plays.
    #[track_caller]
    pub fn search(&mut self, game: &mut Play, mut twin: Option<&mut Play>, choose: &Choice) {
        while self.wants_more() {
            if let Some(rect) = choose(game.tick(), game.expected()) {
                if let Some(twin) = &mut twin {
                    twin.advance_to(game.tick());
                }
                self.look(game, twin.as_deref(), rect);
            }
            if !game.advance() {
                return;
            }
        }
    }

    /// Looks at one frame. It goes by colours only where there is no twin that can tell.
    #[track_caller]
    pub fn look(&mut self, game: &Play, twin: Option<&Play>, rect: Rect) {
        let is_a_tip = self.is_a_tip;
        let counts = |flaw: &Flaw| !is_a_tip || matches!(flaw, Flaw::Missing);
        let mut has_unlike_scenery = false;
        if let Some(pair) = twin.and_then(|twin| Comparison::new(game, twin, rect)) {
            has_unlike_scenery = !pair.has_like_scenery();
            let can_tell = !has_unlike_scenery && !pair.is_crowded();
            let flaw = pair
                .bareness()
                .or_else(|| pair.spill().filter(|_| can_tell));
            if let Some(flaw) = flaw.filter(counts) {
                return self.miss(game, rect, &pair.explain(&flaw));
            }
            if can_tell {
                (self.seen, self.plain) = (self.seen + 1, self.plain + 1);
                let label = label_of(rect, game.expected());
                self.narrow.extend(label.filter(|_| pair.is_narrow()));
                return;
            }
        }
        match standing_out::flaw(game.frame(), rect, &game.run.boxes()).filter(counts) {
            Some(flaw) => self.miss(game, rect, &flaw.phrase()),
            None => {
                self.seen += 1;
                // Scenery that moves is expected to differ from one tick to another.
                let is_in_step = twin.is_some_and(|it| it.tick() == game.tick());
                self.unlike += usize::from(has_unlike_scenery && is_in_step);
            }
        }
    }

    fn miss(&mut self, game: &Play, rect: Rect, yours: &str) {
        self.unseen += 1;
        if self.first_miss.is_none() {
            self.first_miss = Some(suspect(game, &self.thing, rect, yours));
        }
    }

    /// Whether the thing has been missed in as many frames as showed it.
    pub fn has_failed(&self) -> bool {
        self.unseen >= self.seen
    }

    /// After a failure, looks at more of a run's frames, to name the very first that is wrong.
    #[track_caller]
    pub fn look_again(&mut self, game: &mut Play, twin: &mut Play, choose: &Choice) {
        let mut again = Sightings::new(&self.thing);
        while again.first_miss.is_none() && game.advance() {
            if let Some(rect) = choose(game.tick(), game.expected()) {
                twin.advance_to(game.tick());
                again.look(game, Some(twin), rect);
            }
        }
        self.first_miss = again.first_miss.or(self.first_miss.take());
    }

    /// Fails the test unless the thing showed in most of the frames.
    #[track_caller]
    pub fn finish(self) {
        if self.has_failed() {
            match self.first_miss {
                Some(miss) => miss.raise(),
                None => never_came(&self.thing),
            }
        }
        if self.unlike * 2 > self.seen {
            unjudged(
                "Your scenery differs between games, so some things were looked for by their \
                 colours alone. Does each show in its box?",
            );
        }
        if self.narrow.len() * 2 > self.seen {
            let label = self.narrow[0];
            unjudged(&format!(
                "The {label} is drawn much narrower than its box. Did you mean that?"
            ));
        }
    }
}

fn label_of(rect: Rect, report: &Report) -> Option<&'static str> {
    let found = report.shapes().iter().find(|it| it.1 == Shape::Rect(rect));
    found.map(|it| it.0)
}

fn suspect(game: &Play, thing: &str, rect: Rect, yours: &str) -> Suspicion {
    let expected = format!("{thing} to show in the box {}", rect.show());
    game.suspect(RULE, &[rect], &expected, yours)
}

#[track_caller]
fn never_came(thing: &str) -> ! {
    let expected = format!("{thing} to come into view");
    crate::fail(RULE, &[], &expected, "it never did")
}

/// Whether a half of the box is bare for certain, since it is just as in the `twin`. There is no
/// telling while something else is in the box.
#[track_caller]
pub fn is_hidden(game: &Play, twin: &Play, rect: Rect) -> Option<bool> {
    Some(Comparison::new(game, twin, rect)?.bareness().is_some())
}

/// Looks for a thing at one of many moments, such as while it falls. That takes only a few frames,
/// since it need only be glimpsed, and no colours are guessed at.
pub struct Glimpse<'a> {
    thing: &'a str,
    choose: &'a dyn Fn(&Report) -> Option<Rect>,
    seen: usize,
    unseen: usize,
    first_miss: Option<Suspicion>,
    next_look: u64,
}

impl<'a> Glimpse<'a> {
    /// It must be seen on this many ticks, some way apart, before it is missed on `MOST_FRAMES`.
    const ENOUGH: usize = 2;
    const APART: u64 = 9;

    /// `choose` gives the thing's box whenever the model's report is of that moment.
    pub fn new(thing: &'a str, choose: &'a dyn Fn(&Report) -> Option<Rect>) -> Glimpse<'a> {
        Glimpse {
            thing,
            choose,
            seen: 0,
            unseen: 0,
            first_miss: None,
            next_look: 0,
        }
    }

    #[track_caller]
    fn look(&mut self, game: &Play, twin: &mut Play, lag: u64) {
        let is_due = self.seen < Self::ENOUGH && game.tick() >= self.next_look;
        let Some(rect) = (self.choose)(game.expected()).filter(|_| is_due) else {
            return;
        };
        twin.advance_to(game.tick().saturating_sub(lag));
        let Some(pair) = Comparison::new(game, twin, rect) else {
            return;
        };
        let Some(flaw) = pair.bareness() else {
            (self.seen, self.next_look) = (self.seen + 1, game.tick() + Self::APART);
            return;
        };
        self.unseen += 1;
        let miss = self.first_miss.take();
        let miss = miss.unwrap_or_else(|| suspect(game, self.thing, rect, &pair.explain(&flaw)));
        if self.unseen == MOST_FRAMES {
            miss.raise();
        }
        self.first_miss = Some(miss);
    }
}

/// Plays pairs of a game and its twin, made from a count, until each thing has been glimpsed.
///
/// The twin stays `lag` ticks behind. With a lag it can be the very same game, and so have the same
/// banner over it.
#[track_caller]
pub fn expect_glimpses(glimpses: &mut [Glimpse], lag: u64, new_pair: &dyn Fn(u64) -> [Play; 2]) {
    let lacking = |all: &[Glimpse]| all.iter().position(|it| it.seen < Glimpse::ENOUGH);
    for count in 0..30 {
        let [mut game, mut twin] = new_pair(count);
        glimpses.iter_mut().for_each(|it| it.next_look = 0);
        while game.advance() {
            for glimpse in glimpses.iter_mut() {
                glimpse.look(&game, &mut twin, lag);
            }
            if lacking(glimpses).is_none() {
                return;
            }
        }
    }
    if let Some(at) = lacking(glimpses) {
        match glimpses[at].first_miss.take() {
            Some(miss) => miss.raise(),
            None => never_came(glimpses[at].thing),
        }
    }
}
