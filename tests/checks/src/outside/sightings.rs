//! Is a thing drawn where it is reported? Its colours and shape are the learner's own.
//!
//! A thing may blink, and scenery can hide it in a single frame, so no verdict is that of one.

use platform::{Rect, Report, Shape};

use super::evidence::Suspicion;
use super::twin::{Comparison, Flaw};
use super::{Play, standing_out, unjudged, words};

/// The frames that show it, or those that do not, must lead by this many.
const LEAD: usize = 9;
/// So many frames in which a twin shows it are enough, if no frame says otherwise.
const PLAIN_FRAMES: usize = 4;
/// After this many frames, any lead will do.
pub(super) const MOST_FRAMES: usize = 45;

/// Picks the box to look at, if any, from the tick and the model's report. At least half of that
/// box must be in view.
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
    /// for as long as its bot plays.
    #[track_caller]
    pub fn search(&mut self, game: &mut Play, mut twin: Option<&mut Play>, choose: &Choice) {
        while self.wants_more() {
            self.consider(game, twin.as_deref_mut(), choose);
            if !game.advance() {
                return;
            }
        }
    }

    #[track_caller]
    fn consider(&mut self, game: &Play, mut twin: Option<&mut Play>, choose: &Choice) {
        if let Some(rect) = choose(game.tick(), game.expected()) {
            if let Some(twin) = &mut twin {
                twin.advance_to(game.tick());
            }
            self.look(game, twin.as_deref(), rect);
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
        let in_frame = game.run.in_frame(rect);
        match standing_out::flaw(game.frame(), in_frame, &game.run.boxes()).filter(counts) {
            Some(flaw) => self.miss(game, rect, &words::flaw(&flaw)),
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
            again.consider(game, Some(twin), choose);
        }
        self.first_miss = again.first_miss.or(self.first_miss.take());
    }

    /// Fails the test unless the thing showed in most of the frames.
    #[track_caller]
    pub fn finish(self) {
        if self.has_failed() {
            raise(self.first_miss, &self.thing);
        }
        if self.unlike * 2 > self.seen {
            unjudged(words::BY_COLOURS_ALONE);
        }
        if self.narrow.len() * 2 > self.seen {
            unjudged(&words::too_narrow(self.narrow[0]));
        }
    }
}

/// Looks for several things in the same `pairs` of a game and its twin, and gives each its verdict.
#[track_caller]
pub fn look_for(mut things: Vec<(Sightings, &Choice)>, pairs: &mut dyn Iterator<Item = [Play; 2]>) {
    let wants_more = |all: &[(Sightings, _)]| all.iter().any(|it| it.0.wants_more());
    while wants_more(&things)
        && let Some([mut game, mut twin]) = pairs.next()
    {
        while wants_more(&things) && game.advance() {
            for (sightings, choose) in things.iter_mut().filter(|it| it.0.wants_more()) {
                sightings.consider(&game, Some(&mut twin), choose);
            }
        }
    }
    for (sightings, _) in things {
        sightings.finish();
    }
}

fn label_of(rect: Rect, report: &Report) -> Option<&'static str> {
    let found = report.shapes().iter().find(|it| it.1 == Shape::Rect(rect));
    found.map(|it| it.0)
}

pub(super) fn suspect(game: &Play, thing: &str, rect: Rect, yours: &str) -> Suspicion {
    game.suspect(
        words::RULE_OF_BOXES,
        &[rect],
        &words::to_show(thing, rect),
        yours,
    )
}

/// Fails the test with the first frame that lacked the thing, if there was one to look at.
#[track_caller]
pub(super) fn raise(first_miss: Option<Suspicion>, thing: &str) -> ! {
    match first_miss {
        Some(miss) => miss.raise(),
        None => crate::fail(
            words::RULE_OF_BOXES,
            &[],
            &words::to_come(thing),
            words::NEVER_CAME,
        ),
    }
}

/// Whether a half of the box is bare for certain, since it is just as in the `twin`. There is no
/// telling while something else is in the box.
#[track_caller]
pub fn is_hidden(game: &Play, twin: &Play, rect: Rect) -> Option<bool> {
    Some(Comparison::new(game, twin, rect)?.bareness().is_some())
}
