//! The code in the answers to chapter 18's challenges.

use chapter18::{Envelope, Mixer, Note, Tone, Wave, slide};

// ANCHOR: held
/// An envelope that waits at its peak.
struct Held {
    envelope: Envelope,
    /// The samples at the peak that are still to come.
    hold: u32,
    /// The samples of the rise that are still to come.
    rising: u32,
}

impl Held {
    fn new(attack: u32, hold: u32, release: u32) -> Held {
        Held {
            envelope: Envelope::new(attack, release),
            hold,
            rising: attack,
        }
    }

    fn next_gain(&mut self) -> f32 {
        if self.rising > 0 {
            self.rising -= 1;
        } else if self.hold > 0 {
            self.hold -= 1;
            return 1.0;
        }
        self.envelope.next_gain()
    }
}
// ANCHOR_END: held

// ANCHOR: even_slide
fn even_slide(from: f32, to: f32, age: u32, length: u32) -> f32 {
    slide(from.log2(), to.log2(), age, length).exp2()
}
// ANCHOR_END: even_slide

// ANCHOR: fanfare
const FANFARE: &[Note] = &[
    Note::new(Wave::Triangle, 400.0, 0.15),
    Note::new(Wave::Triangle, 500.0, 0.15).after(0.1),
    Note::new(Wave::Triangle, 600.0, 0.15).after(0.2),
    Note::new(Wave::Triangle, 800.0, 0.5).after(0.3),
];
// ANCHOR_END: fanfare

#[test]
fn a_held_note_waits_at_its_peak() {
    let mut held = Held::new(2, 3, 2);
    let gains = [(); 9].map(|()| held.next_gain());
    assert_eq!(gains, [0.0, 0.5, 1.0, 1.0, 1.0, 1.0, 0.5, 0.0, 0.0]);
}

#[test]
fn an_even_slide_takes_as_long_over_each_octave() {
    assert_eq!(slide(200.0, 800.0, 100, 300), 400.0);
    for (age, pitch) in [(0, 200.0), (150, 400.0), (300, 800.0), (999, 800.0)] {
        assert!((even_slide(200.0, 800.0, age, 300) - pitch).abs() < 0.01);
    }
}

#[test]
fn a_pitch_of_47_560_is_440_upside_down() {
    let (mut high, mut low) = (Tone::new(Wave::Round), Tone::new(Wave::Round));
    for _ in 0..1200 {
        assert!((high.next_level(47_560.0) + low.next_level(440.0)).abs() < 0.001);
    }
}

#[test]
fn the_fanfare_lasts_48_ticks_and_is_far_from_clipping() {
    let (mut mixer, mut samples) = (Mixer::silent(), vec![0; 48_000]);
    mixer.play(FANFARE);
    mixer.fill(&mut samples);
    let last = samples.iter().rposition(|&sample| sample != 0).unwrap();
    assert_eq!(last / 800 + 1, 48);
    assert!(samples.iter().all(|sample| sample.abs() < 13_107));
}
