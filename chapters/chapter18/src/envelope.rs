//! A sound that starts or stops all at once clicks.

// ANCHOR: envelope
/// Fades a sound in and then out, one sample at a time.
#[derive(Debug)]
pub struct Envelope {
    attack: u32,
    release: u32,
    /// How many gains it has given.
    age: u32,
}

impl Envelope {
    /// An envelope that rises for `attack` samples, and falls for `release`.
    pub fn new(attack: u32, release: u32) -> Envelope {
        Envelope {
            attack,
            release,
            age: 0,
        }
    }

    /// Gives the gain now, from 0 to 1, then moves on by one sample.
    pub fn next_gain(&mut self) -> f32 {
        let (age, end) = (self.age, self.attack + self.release);
        if age >= end {
            return 0.0;
        }
        self.age += 1;
        if age < self.attack {
            age as f32 / self.attack as f32
        } else {
            (end - age) as f32 / self.release as f32
        }
    }
}
// ANCHOR_END: envelope
