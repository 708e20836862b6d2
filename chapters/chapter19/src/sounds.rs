//! What the news sounds like.

use chapter12::Death;
use chapter13::{CRACKER, Kind};
use chapter14::COIN;
use chapter15::TWIG;
use chapter16::GNAT;
use chapter18::Wave::{Noise, Round, Square, Triangle};
use chapter18::{CHIME, CRASH, FLAP, Mixer, Note, THUD};

use crate::news::{Moment, News};

const CRUNCH: &[Note] = &[
    Note::new(Noise, 6.0, 0.04).volume(0.12),
    Note::new(Noise, 4.0, 0.06).volume(0.12).after(0.05),
];
const CLINK: &[Note] = &[
    Note::new(Triangle, 1318.5, 0.07).volume(0.15),
    Note::new(Triangle, 1760.0, 0.22).volume(0.15).after(0.05),
];
const SNAP: &[Note] = &[
    Note::new(Noise, 10.0, 0.03).volume(0.15),
    Note::new(Round, 523.3, 0.16).slide_to(784.0, 0.06),
];
const GULP: &[Note] = &[Note::new(Square, 1400.0, 0.16)
    .slide_to(350.0, 0.14)
    .volume(0.08)];
const HUM: &[Note] = &[Note::new(Round, 262.0, 0.45)
    .slide_to(1046.5, 0.3)
    .attack(0.1)];
const SHATTER: &[Note] = &[
    Note::new(Noise, 12.0, 0.25).slide_to(4.0, 0.25),
    Note::new(Triangle, 1046.5, 0.3).slide_to(262.0, 0.3),
];
const WHOOSH: &[Note] = &[Note::new(Noise, 1.0, 0.5)
    .slide_to(8.0, 0.5)
    .attack(0.25)
    .volume(0.1)];
const FANFARE: &[Note] = &[
    Note::new(Square, 523.3, 0.1).volume(0.07),
    Note::new(Square, 659.3, 0.1).volume(0.07).after(0.09),
    Note::new(Square, 784.0, 0.1).volume(0.07).after(0.18),
    Note::new(Square, 1046.5, 0.35).volume(0.07).after(0.27),
];

/// Starts a sound for each of this tick's events.
pub fn play_news(news: &News, mixer: &mut Mixer) {
    for _ in news.points.read() {
        mixer.play(CHIME);
    }
    for pickup in news.pickups.read() {
        mixer.play(sound_of(pickup.kind));
    }
    for moment in news.moments.read() {
        mixer.play(match moment {
            Moment::Flapped => FLAP,
            Moment::ShieldBroke => SHATTER,
            Moment::SpedUp => WHOOSH,
            Moment::BeatRecord => FANFARE,
        });
    }
    for death in news.deaths.read() {
        mixer.play(if *death == Death::Ground { THUD } else { CRASH });
    }
}

fn sound_of(kind: Kind) -> &'static [Note] {
    let sounds = [(CRACKER, CRUNCH), (COIN, CLINK), (TWIG, SNAP), (GNAT, GULP)];
    let found = sounds.iter().find(|(other, _)| *other == kind);
    found.map_or(HUM, |&(_, sound)| sound)
}
