//! An enemy's state machine.

// ANCHOR: mood
/// What an enemy is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// It walks to and fro.
    Patrol,
    /// It has seen the hero, and rears up.
    Notice,
    /// It charges.
    Chase,
    /// It has lost the hero, and stands still.
    Puzzled,
}

/// How sharp an enemy is.
#[derive(Clone, Copy, Debug)]
pub struct Wits {
    /// It spots a hero who is this many pixels away, or fewer.
    pub near: f32,
    /// It loses one who is further than this. It is at least `near`.
    pub far: f32,
    /// How long it rears up: at least 1.
    pub notice_ticks: u32,
    /// How long it is puzzled: at least 1.
    pub puzzled_ticks: u32,
}
// ANCHOR_END: mood

// ANCHOR: mind
/// Chooses an enemy's mood.
#[derive(Debug)]
pub struct Mind {
    wits: Wits,
    mood: Mood,
    /// For how many ticks in a row it has had that mood.
    ticks: u32,
}

impl Mind {
    /// On patrol.
    pub fn new(wits: Wits) -> Mind {
        Mind {
            wits,
            mood: Mood::Patrol,
            ticks: 0,
        }
    }

    /// The mood for this tick. `distance` is how far away the hero is, or
    /// `None` if the hero cannot be seen. Call it once on every tick.
    pub fn think(&mut self, distance: Option<f32>) -> Mood {
        let within = |range| distance.is_some_and(|distance| distance <= range);
        let next = match self.mood {
            Mood::Patrol if within(self.wits.near) => Mood::Notice,
            Mood::Notice if self.ticks == self.wits.notice_ticks => Mood::Chase,
            Mood::Chase if !within(self.wits.far) => Mood::Puzzled,
            Mood::Puzzled if within(self.wits.near) => Mood::Chase,
            Mood::Puzzled if self.ticks == self.wits.puzzled_ticks => Mood::Patrol,
            same => same,
        };
        if next != self.mood {
            self.mood = next;
            self.ticks = 0;
        }
        self.ticks += 1;
        next
    }
}
// ANCHOR_END: mind
