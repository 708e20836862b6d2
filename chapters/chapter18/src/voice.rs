//! A note while it plays.

use crate::{Envelope, Note, Tone, slide};

/// A note, and how far it has come.
#[derive(Debug)]
pub struct Voice {
    note: Note,
    tone: Tone,
    envelope: Envelope,
    /// The samples of silence that are still to come before the note.
    wait: u32,
    /// The samples of the note that it has given.
    age: u32,
}

impl Voice {
    pub fn new(note: Note) -> Voice {
        let attack = note.attack.min(note.length / 2);
        Voice {
            note,
            tone: Tone::new(note.wave),
            envelope: Envelope::new(attack, note.length - attack),
            wait: note.delay,
            age: 0,
        }
    }

    pub fn next_sample(&mut self) -> i16 {
        if self.wait > 0 {
            self.wait -= 1;
            return 0;
        }
        if self.is_over() {
            return 0;
        }
        // ANCHOR: sample
        let note = &self.note;
        let pitch = slide(note.pitch, note.end_pitch, self.age, note.slide_length);
        let level = self.tone.next_level(pitch);
        let gain = self.envelope.next_gain();
        self.age += 1;
        (level * gain * note.volume * f32::from(i16::MAX)) as i16
        // ANCHOR_END: sample
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.note.length
    }
}
