//! Is a thing drawn at each of many moments, such as while it falls? That takes only a few frames,
//! since it need only be glimpsed, and no colours are guessed at.

use platform::{Rect, Report};

use super::Play;
use super::evidence::Suspicion;
use super::sightings::{MOST_FRAMES, raise, suspect};
use super::twin::Comparison;

/// It must be seen on this many ticks, some way apart, before it is missed on `MOST_FRAMES`.
const ENOUGH: usize = 2;
const APART: u64 = 9;

/// A name for a thing at some moment, and whether the model's report and one of its boxes are of
/// that moment.
pub type Moment = (&'static str, fn(&Report, Rect) -> bool);

/// The boxes of the model's report that may be looked at, if any.
type Candidates = fn(&Report) -> Vec<Rect>;

#[derive(Default)]
struct Glimpses {
    seen: usize,
    unseen: usize,
    first_miss: Option<Suspicion>,
    next_look: u64,
}

impl Glimpses {
    #[track_caller]
    fn look(&mut self, thing: &str, rect: Rect, game: &Play, twin: &mut Play, lag: u64) {
        twin.advance_to(game.tick().saturating_sub(lag));
        let Some(pair) = Comparison::new(game, twin, rect) else {
            return;
        };
        let Some(flaw) = pair.bareness() else {
            (self.seen, self.next_look) = (self.seen + 1, game.tick() + APART);
            return;
        };
        self.unseen += 1;
        let miss = || suspect(game, thing, rect, &pair.explain(&flaw));
        self.first_miss.get_or_insert_with(miss);
        if self.unseen == MOST_FRAMES {
            raise(self.first_miss.take(), thing);
        }
    }
}

/// Plays pairs of a game and its twin, made from a count, until each thing has been glimpsed.
///
/// The twin stays `lag` ticks behind. With a lag it can be the very same game, and so have the same
/// banner over it.
#[track_caller]
pub fn expect_glimpses(
    moments: &[Moment],
    candidates: Candidates,
    lag: u64,
    new_pair: &dyn Fn(u64) -> [Play; 2],
) {
    let mut all = Vec::from_iter(moments.iter().map(|_| Glimpses::default()));
    let lacking = |all: &[Glimpses]| all.iter().position(|it| it.seen < ENOUGH);
    for count in 0..30 {
        let [mut game, mut twin] = new_pair(count);
        all.iter_mut().for_each(|it| it.next_look = 0);
        while lacking(&all).is_some() && game.advance() {
            let boxes = candidates(game.expected());
            for (it, (thing, is_so)) in all.iter_mut().zip(moments) {
                if it.seen < ENOUGH
                    && game.tick() >= it.next_look
                    && let Some(rect) = boxes.iter().find(|it| is_so(game.expected(), **it))
                {
                    it.look(thing, *rect, &game, &mut twin, lag);
                }
            }
        }
        if lacking(&all).is_none() {
            return;
        }
    }
    let at = lacking(&all).expect("the loop would have ended sooner");
    raise(all[at].first_miss.take(), moments[at].0);
}
