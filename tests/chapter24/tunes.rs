//! Sounds that are made for the checks, and a plain working of what a speaker does with them.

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

    /// By way of a WAV file: 16 bits, one channel, 48,000 samples a second.
    fn sound(self) -> Sound {
        let size = 2 * self.length as u32;
        let format = [16_u32, 0x1_0001, 48_000, 96_000, 0x10_0002].map(u32::to_le_bytes);
        let mut file = [b"RIFF", &(size + 36).to_le_bytes()[..], b"WAVEfmt "].concat();
        file.extend(format.concat());
        file.extend([*b"data", size.to_le_bytes()].concat());
        file.extend((0..self.length).flat_map(|index| self.sample(index).to_le_bytes()));
        Sound::from_bytes("ramp.wav", file.leak()).unwrap()
    }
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

    /// The input of a check.
    pub fn told(&self) -> String {
        let (music, mut volumes) = (self.music.length, self.volumes.clone());
        let effects = self.effects.iter().map(|(tick, it)| (tick, it.length));
        let (ticks, effects) = (volumes.len(), Vec::from_iter(effects));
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
        // The sample at which each effect stops.
        let mut ends = Vec::<usize>::new();
        for &(tick, effect) in &self.effects {
            let now = (tick - 1) * 800;
            let sounding = Vec::from_iter((0..ends.len()).filter(|&other| ends[other] > now));
            if sounding.len() == 8 {
                ends[sounding[0]] = now;
            }
            ends.push(now + effect.length);
        }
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

    /// A game that does nothing but give this concert.
    pub fn session(&self) -> Session {
        let concert = self.clone();
        let app = App::new("Concert", move |_| {
            Ok(Hall {
                speaker: Speaker::new(concert.music.sound()),
                concert: concert.clone(),
                ticks: 0,
            })
        });
        Session::new(app.sound(), Options::scripted(0, Script::default())).unwrap()
    }

    /// The samples that the speaker gives, once `silent` ticks have been replayed as in a rewind.
    pub fn yours_after(&self, silent: u64) -> Vec<f32> {
        let mut session = self.session();
        if silent > 0 {
            session.seek(silent).unwrap();
            session.freeze(false);
        }
        session.keep_sound();
        session.run_to(self.volumes.len() as u64).unwrap();
        Vec::from_iter(session.sound().iter().map(|&sample| f32::from(sample)))
    }
}

struct Hall {
    concert: Concert,
    speaker: Speaker,
    ticks: usize,
}

impl Game for Hall {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        for (start, effect) in &self.concert.effects {
            if *start == self.ticks {
                self.speaker.play(&effect.sound());
            }
        }
        self.speaker
            .fill(tick, self.concert.volumes[self.ticks - 1]);
    }

    fn draw(&self, _: &mut Canvas) {}

    fn inspect(&self, _: &mut Report) {}
}
