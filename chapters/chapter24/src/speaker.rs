//! Music that loops, and effects on top of it. This file needs only the platform, with its feature
//! `sound`, so any game can take it.

use platform::{SAMPLES_PER_TICK, Sound, Tick};

/// How many effects can sound at once.
pub const MOST_EFFECTS: usize = 8;

// ANCHOR: speaker
/// Plays sounds from files.
#[derive(Debug)]
pub struct Speaker {
    music: Sound,
    /// The sample of the music that the next tick begins with.
    place: usize,
    /// Each effect with its own place. The oldest is first.
    effects: Vec<(Sound, usize)>,
}

impl Speaker {
    /// A speaker that will play `music` from its start, over and over.
    pub fn new(music: Sound) -> Speaker {
        Speaker {
            music,
            place: 0,
            effects: Vec::with_capacity(MOST_EFFECTS),
        }
    }

    /// Plays `effect` once, from the next `fill` on. If there is no room, the oldest one stops.
    pub fn play(&mut self, effect: &Sound) {
        if self.effects.len() == MOST_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push((effect.clone(), 0));
    }

    /// Writes this tick's sound, at a `volume` from 0 to 1. Call it once on every tick.
    pub fn fill(&mut self, tick: &mut Tick, volume: f32) {
        let length = self.music.sample_count();
        if tick.is_heard() {
            for (index, output) in tick.sound().iter_mut().enumerate() {
                let mut sum = f32::from(self.music.sample((self.place + index) % length));
                for (effect, place) in &self.effects {
                    sum += f32::from(effect.sample(place + index));
                }
                // `as` stops at the ends of an i16's range.
                *output = (sum * volume) as i16;
            }
        }
        self.place = (self.place + SAMPLES_PER_TICK) % length;
        self.effects.retain_mut(|(effect, place)| {
            *place += SAMPLES_PER_TICK;
            *place < effect.sample_count()
        });
    }
}
// ANCHOR_END: speaker
