//! Sounds that are made for the checks, and a plain working of what a speaker does with them.

use std::cell::RefCell;
use std::rc::Rc;

use chapter24::Speaker;
use checks::phrase;
use platform::{App, Canvas, Game, Options, Report, Script, Session, Sound, Tick};

/// How far a sample may be from the exact one, so that any way of rounding passes.
pub const SLACK: f64 = 10.0;

/// A wave that climbs to `top` in `length` samples. Its small zigzag tells each sample from the next.
#[derive(Clone, Copy)]
pub struct Ramp {
    pub length: usize,
    pub top: i32,
}

pub const fn ramp(length: usize, top: i32) -> Ramp {
    Ramp { length, top }
}

impl Ramp {
    fn sample(self, index: usize) -> i16 {
        let zigzag = (index % 3) as i32 * 200 * self.top.signum();
        match index < self.length {
            true => (self.top * (index as i32 + 1) / self.length as i32 + zigzag) as i16,
            false => 0,
        }
    }

    fn sound(self) -> Sound {
        sound(self.length, &|index| self.sample(index))
    }
}

/// By way of a WAV file: 16 bits, one channel, 48,000 samples a second.
fn sound(length: usize, sample: &dyn Fn(usize) -> i16) -> Sound {
    let size = 2 * length as u32;
    let format = [16_u32, 0x1_0001, 48_000, 96_000, 0x10_0002].map(u32::to_le_bytes);
    let mut file = [b"RIFF", &(size + 36).to_le_bytes()[..], b"WAVEfmt "].concat();
    file.extend(format.concat());
    file.extend([*b"data", size.to_le_bytes()].concat());
    file.extend((0..length).flat_map(|index| sample(index).to_le_bytes()));
    Sound::from_bytes("ramp.wav", file.leak()).unwrap()
}

/// What the speaker makes of sounds that are each one sample long.
pub fn your_mix(music: i32, effects: &[i32], volume: f32) -> f32 {
    let (mut speaker, mut tick) = (Speaker::new(sound(1, &|_| music as i16)), Tick::new());
    for &effect in effects {
        speaker.play(&sound(1, &|_| effect as i16));
    }
    speaker.fill(&mut tick, volume);
    f32::from(tick.sound()[0])
}

/// Which of up to ten `effects`, each a tick and a length, the speaker plays as the last one begins.
/// The first is 1. Each is twice as loud as the one before, so their sum tells which are in it.
pub fn your_effects_heard(effects: &[(usize, usize)]) -> Vec<usize> {
    const QUIETEST: i16 = 30;
    let (mut speaker, mut sum) = (Speaker::new(sound(100, &|_| 0)), 0);
    for now in 1..=effects[effects.len() - 1].0 {
        for (index, &(start, length)) in effects.iter().enumerate() {
            if start == now {
                speaker.play(&sound(length, &|_| QUIETEST << index));
            }
        }
        let mut tick = Tick::new();
        speaker.fill(&mut tick, 1.0);
        sum = tick.sound()[0];
    }
    let bits = (f32::from(sum) / f32::from(QUIETEST)).round() as u32;
    Vec::from_iter((1..=effects.len()).filter(|number| bits & (1 << (number - 1)) != 0))
}

/// The same, by the rules.
pub fn effects_heard(effects: &[(usize, usize)]) -> Vec<usize> {
    let (ends, now) = (ends(effects), (effects[effects.len() - 1].0 - 1) * 800);
    Vec::from_iter((1..=effects.len()).filter(|number| ends[number - 1] > now))
}

/// The sample at which each effect stops.
fn ends(effects: &[(usize, usize)]) -> Vec<usize> {
    let mut ends = Vec::new();
    for &(tick, length) in effects {
        let now = (tick - 1) * 800;
        let sounding = Vec::from_iter((0..ends.len()).filter(|&other| ends[other] > now));
        if sounding.len() == 8 {
            ends[sounding[0]] = now;
        }
        ends.push(now + length);
    }
    ends
}

/// What a speaker is asked to do.
#[derive(Clone)]
pub struct Concert {
    pub music: Ramp,
    /// Each is played just before the `fill` of its tick. The first tick is 1.
    pub effects: Vec<(usize, Ramp)>,
    /// That of each tick, and so how many ticks there are.
    pub volumes: Vec<f32>,
}

impl Concert {
    pub fn new(music: Ramp, effects: &[(usize, Ramp)], volumes: &[f32]) -> Concert {
        let (effects, volumes) = (effects.to_vec(), volumes.to_vec());
        Concert {
            music,
            effects,
            volumes,
        }
    }

    /// Each effect's tick and length.
    fn lengths(&self) -> Vec<(usize, usize)> {
        Vec::from_iter(self.effects.iter().map(|&(tick, it)| (tick, it.length)))
    }

    /// The input of a check.
    pub fn told(&self) -> String {
        let (music, mut volumes) = (self.music.length, self.volumes.clone());
        let (ticks, effects) = (volumes.len(), self.lengths());
        if volumes.iter().all(|&volume| volume == volumes[0]) {
            volumes.truncate(1);
        }
        phrase(
            "{ticks} ticks at volume {volumes}, music of {music} samples, effects as (tick, samples): {effects}",
            &[
                &ticks,
                &format!("{volumes:?}"),
                &music,
                &format!("{effects:?}"),
            ],
        )
    }

    pub fn worked_out(&self) -> Vec<f32> {
        let ends = ends(&self.lengths());
        let sample = |index: usize| {
            let mut sum = f32::from(self.music.sample(index % self.music.length));
            for (&(tick, effect), &end) in self.effects.iter().zip(&ends) {
                if ((tick - 1) * 800..end).contains(&index) {
                    sum += f32::from(effect.sample(index - (tick - 1) * 800));
                }
            }
            (sum * self.volumes[index / 800]).clamp(-32_768.0, 32_767.0)
        };
        Vec::from_iter((0..self.volumes.len() * 800).map(sample))
    }

    fn speaker(&self) -> Rc<RefCell<Speaker>> {
        Rc::new(RefCell::new(Speaker::new(self.music.sound())))
    }

    /// A game that does nothing but give this concert, of which `speaker` has had `ticks` already.
    fn session(&self, speaker: Rc<RefCell<Speaker>>, ticks: usize) -> Session {
        let concert = self.clone();
        let app = App::new("Concert", move |_| {
            Ok(Hall {
                speaker: speaker.clone(),
                concert: concert.clone(),
                ticks,
            })
        });
        Session::new(app.sound(), Options::scripted(0, Script::default())).unwrap()
    }

    /// The samples that the speaker gives, once `silent` ticks have been replayed as in a rewind.
    pub fn yours_after(&self, silent: u64) -> Vec<f32> {
        let mut session = self.session(self.speaker(), 0);
        if silent > 0 {
            session.seek(silent).unwrap();
            session.freeze(false);
        }
        samples_until(session, self.volumes.len())
    }

    /// The samples that it gives after `empty` ticks that had none to fill.
    pub fn yours_after_empty(&self, empty: usize) -> Vec<f32> {
        let speaker = self.speaker();
        let mut session = self.session(speaker.clone(), 0);
        session.skip_sound();
        session.run_to(empty as u64).unwrap();
        // A session that skips its sound does so for good.
        samples_until(self.session(speaker, empty), self.volumes.len() - empty)
    }
}

fn samples_until(mut session: Session, tick: usize) -> Vec<f32> {
    session.keep_sound();
    session.run_to(tick as u64).unwrap();
    Vec::from_iter(session.sound().iter().map(|&sample| f32::from(sample)))
}

struct Hall {
    concert: Concert,
    speaker: Rc<RefCell<Speaker>>,
    ticks: usize,
}

impl Game for Hall {
    fn on_tick(&mut self, tick: &mut Tick) {
        let mut speaker = self.speaker.borrow_mut();
        self.ticks += 1;
        for (start, effect) in &self.concert.effects {
            if *start == self.ticks {
                speaker.play(&effect.sound());
            }
        }
        speaker.fill(tick, self.concert.volumes[self.ticks - 1]);
    }

    fn draw(&self, _: &mut Canvas) {}

    fn inspect(&self, _: &mut Report) {}
}
