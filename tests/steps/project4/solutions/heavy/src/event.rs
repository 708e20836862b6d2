//! What can happen on a tick.

use chapter18::{CHIME, CRASH, FLAP, Mixer, THUD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Quake,
    SlimeTossed,
    Hurt,
    Died(Cause),
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Spikes,
    Slime,
    Pit,
}

impl Event {
    /// Its name in the report.
    pub fn name(self) -> &'static str {
        match self {
            Event::Jumped => "jumped",
            Event::Quake => "quake",
            Event::SlimeTossed => "own:slime_tossed",
            Event::Hurt => "hurt",
            Event::Died(Cause::Spikes) => "died:spikes",
            Event::Died(Cause::Slime) => "died:slime",
            Event::Died(Cause::Pit) => "died:pit",
            Event::Goal => "goal",
        }
    }

    pub fn play(self, mixer: &mut Mixer) {
        match self {
            Event::Jumped | Event::SlimeTossed => mixer.play(&FLAP),
            Event::Quake => mixer.play(&THUD),
            Event::Hurt | Event::Died(_) => mixer.play(&CRASH),
            Event::Goal => mixer.play(&CHIME),
        }
    }
}
