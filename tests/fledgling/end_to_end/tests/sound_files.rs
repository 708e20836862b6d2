//! A game that loops a tune from a file, and plays an effect from another over it.

use checks::{allocations, bytes_kept};
use platform::{
    App, Canvas, Game, Key, Options, Report, Result, SAMPLES_PER_TICK, Script, Session, Sound, Tick,
};

/// It lasts 60 ticks.
static TUNE: &[u8] =
    include_bytes!("../../../../chapters/platform/tests/platform/ogg_files/tones.ogg");
const EFFECT_LEVEL: i16 = 256;
const EFFECT_SAMPLES: usize = 6000;

thread_local! {
    static EFFECT: &'static [u8] = effect().leak();
}

/// An eighth of a second at one level.
fn effect() -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 8,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    (0..1000).for_each(|_| writer.write_sample(1_i8).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

struct Jukebox {
    tune: Sound,
    effect: Sound,
    played: usize,
    /// How much has been played of each effect that is sounding.
    voices: Vec<usize>,
}

impl Jukebox {
    fn new() -> Result<Self> {
        Ok(Self {
            tune: Sound::from_bytes("tones.ogg", TUNE)?,
            effect: Sound::from_bytes("effect.wav", EFFECT.with(|it| *it))?,
            played: 0,
            voices: Vec::with_capacity(8),
        })
    }
}

impl Game for Jukebox {
    fn on_tick(&mut self, tick: &mut Tick) {
        if tick.input().pressed {
            self.voices.push(0);
        }
        for (index, mixed) in tick.sound().iter_mut().enumerate() {
            *mixed = (self.tune).sample((self.played + index) % self.tune.sample_count());
            for played in &self.voices {
                *mixed = mixed.saturating_add(self.effect.sample(played + index));
            }
        }
        self.played += SAMPLES_PER_TICK;
        for played in &mut self.voices {
            *played += SAMPLES_PER_TICK;
        }
        self.voices.retain(|&it| it < self.effect.sample_count());
    }

    fn draw(&self, _: &mut Canvas) {}

    fn inspect(&self, _: &mut Report) {}
}

fn session(presses: &[u64]) -> Session {
    let app = App::new("Jukebox", |_| Jukebox::new()).sound();
    let options = Options::scripted(0, Script::pressing(presses.iter().copied()));
    let mut session = Session::new(app, options).unwrap();
    session.keep_sound();
    session
}

fn heard(presses: &[u64], ticks: u64) -> Vec<i16> {
    let mut session = session(presses);
    session.run_to(ticks).unwrap();
    session.sound().to_vec()
}

#[test]
fn a_tune_loops_with_no_gap() {
    let heard = heard(&[], 120);
    assert!(heard[..48_000] == heard[48_000..]);
    // Its two tones never move this far between samples, and a click would.
    let steps = heard.windows(2).map(|it| it[0].abs_diff(it[1]));
    assert!(steps.max() < Some(3000));
    let loudest = |it: &[i16]| it.iter().map(|it| it.abs()).max();
    assert!(heard.chunks(60).all(|it| loudest(it) > Some(5000)));
}

#[test]
fn an_effect_overlaps_itself_and_the_tune() {
    let (tune, mixed) = (heard(&[], 20), heard(&[2, 5], 20));
    for (index, (tune, mixed)) in tune.into_iter().zip(mixed).enumerate() {
        let is_sounding = |start: usize| (start..start + EFFECT_SAMPLES).contains(&index);
        let voices = i16::from(is_sounding(800)) + i16::from(is_sounding(3200));
        assert_eq!(mixed - tune, voices * EFFECT_LEVEL, "sample {index}");
    }
}

#[test]
fn no_tick_allocates_once_the_tune_has_been_heard() {
    heard(&[], 60);
    let mut game = Jukebox::new().unwrap();
    for number in 0..130 {
        let mut tick = match number % 3 {
            0 => Tick::new().pressing(Key::Space),
            _ => Tick::new(),
        };
        assert_eq!(allocations(|| game.on_tick(&mut tick)), 0, "tick {number}");
    }
}

#[test]
fn a_new_game_reads_no_file_again() {
    let first = bytes_kept(|| drop(Jukebox::new()));
    assert!(first > 96_000, "{first}");
    // The one is its list of voices.
    assert_eq!(allocations(|| drop(Jukebox::new())), 1);
}
