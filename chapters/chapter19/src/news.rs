//! All that the rules tell the rest of the game.

use chapter12::{Death, Events};
use chapter13::Pickup;
use chapter17::Scored;

/// Something that the player should see and hear, besides a point, a pickup or
/// a death.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    Flapped,
    ShieldBroke,
    SpedUp,
    BeatRecord,
}

impl Moment {
    /// Its name in the trace.
    pub fn name(self) -> &'static str {
        match self {
            Moment::Flapped => "flapped",
            Moment::ShieldBroke => "shield_broke",
            Moment::SpedUp => "sped_up",
            Moment::BeatRecord => "beat_record",
        }
    }
}

/// The events of one tick.
pub struct News {
    pub points: Events<Scored>,
    pub pickups: Events<Pickup>,
    pub deaths: Events<Death>,
    pub moments: Events<Moment>,
}

impl News {
    pub fn empty() -> News {
        News {
            points: Events::empty(),
            pickups: Events::empty(),
            deaths: Events::empty(),
            moments: Events::empty(),
        }
    }

    pub fn clear(&mut self) {
        self.points.clear();
        self.pickups.clear();
        self.deaths.clear();
        self.moments.clear();
    }
}
