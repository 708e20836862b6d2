//! Sounds from WAV and Ogg Vorbis files.
//!
//! Decoding a whole tune would hold up the start. So a file is only checked when it is read, and
//! each block of its samples is decoded when a game first asks for one of them.

#[cfg(feature = "sound")]
mod convert;
#[cfg(feature = "ogg")]
mod ogg;
#[cfg(feature = "sound")]
mod recording;
#[cfg(feature = "ogg")]
mod vorbis;
#[cfg(feature = "sound")]
mod wav;

use super::file_kind::{FileKind, Wanted};
use crate::Result;
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

/// How many samples are decoded at once: about five ticks' worth.
const BLOCK: usize = 4096;

thread_local! {
    /// Every file that was read, with its sound. Each new game asks for the same ones again.
    static REMEMBERED: RefCell<Vec<(&'static [u8], Sound)>> = RefCell::default();
}

/// One channel of samples at [`SAMPLE_RATE`](crate::SAMPLE_RATE). It keeps no place of its own, so
/// it can be played many times at once. Copies share their samples.
///
/// ```
/// use fledgling_platform::{SAMPLES_PER_TICK, Sound, Tick};
///
/// /// Plays one tick of `sound`, of which `played` samples have been heard.
/// fn play(sound: &Sound, played: &mut usize, tick: &mut Tick) {
///     for (index, sample) in tick.sound().iter_mut().enumerate() {
///         *sample = sound.sample(*played + index);
///     }
///     *played += SAMPLES_PER_TICK;
/// }
/// ```
#[derive(Clone)]
pub struct Sound {
    sample_count: usize,
    blocks: Rc<RefCell<Blocks>>,
}

/// Writes the samples from an index on.
type Decode = Box<dyn FnMut(usize, &mut [i16])>;

struct Blocks {
    decode: Decode,
    /// The blocks so far, in the order in which they were asked for. There is room for them all.
    samples: Vec<i16>,
    /// Where each block starts in `samples`, once it is there.
    starts: Vec<Option<usize>>,
}

impl Sound {
    /// Reads a WAV or an Ogg Vorbis file, from `include_bytes!`. `name` is for the error message.
    ///
    /// A WAV needs the platform's cargo feature `sound`, and Ogg Vorbis its feature `ogg`. The file
    /// may have 4,000 to 192,000 samples a second, last up to 20 minutes, and have up to 8
    /// channels, which are averaged.
    pub fn from_bytes(name: &str, bytes: &'static [u8]) -> Result<Self> {
        REMEMBERED.with_borrow_mut(|files| {
            if let Some((_, sound)) = files.iter().find(|(file, _)| std::ptr::eq(*file, bytes)) {
                return Ok(sound.clone());
            }
            let (sample_count, decode) = open(name, bytes)?;
            let count = sample_count.div_ceil(BLOCK);
            let blocks = Rc::new(RefCell::new(Blocks {
                decode,
                samples: Vec::with_capacity(count * BLOCK),
                starts: vec![None; count],
            }));
            let sound = Self {
                sample_count,
                blocks,
            };
            files.push((bytes, sound.clone()));
            Ok(sound)
        })
    }

    /// How many samples it has, which is never 0.
    pub fn sample_count(&self) -> usize {
        self.sample_count
    }

    /// The sample at `index`. Everything past the end is 0: silence.
    #[inline]
    pub fn sample(&self, index: usize) -> i16 {
        if index >= self.sample_count {
            return 0;
        }
        let mut blocks = self.blocks.borrow_mut();
        let start = match blocks.starts[index / BLOCK] {
            Some(start) => start,
            None => blocks.add(index / BLOCK, self.sample_count),
        };
        blocks.samples[start + index % BLOCK]
    }
}

// Without the samples, which would fill the screen.
impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sound({} samples)", self.sample_count)
    }
}

impl Blocks {
    /// Decodes a block, and gives its start.
    fn add(&mut self, block: usize, sample_count: usize) -> usize {
        let (start, first) = (self.samples.len(), block * BLOCK);
        self.samples
            .resize(start + BLOCK.min(sample_count - first), 0);
        (self.decode)(first, &mut self.samples[start..]);
        self.starts[block] = Some(start);
        start
    }
}

/// The number of samples in a file, and the way to get them.
fn open(name: &str, bytes: &'static [u8]) -> Result<(usize, Decode)> {
    match FileKind::of(bytes) {
        #[cfg(feature = "sound")]
        FileKind::Wav => convert::open(name, wav::open(name, bytes)?),
        #[cfg(not(feature = "sound"))]
        FileKind::Wav => Err(lacks_feature(name, "sound")),
        #[cfg(feature = "ogg")]
        FileKind::Ogg => convert::open(name, ogg::open(name, bytes)?),
        #[cfg(not(feature = "ogg"))]
        FileKind::Ogg => Err(lacks_feature(name, "ogg")),
        other => Err(other.refusal(name, Wanted::Sound)),
    }
}

#[cfg(not(feature = "ogg"))]
fn lacks_feature(name: &str, feature: &str) -> crate::Error {
    crate::Error::new(format!(
        "to read {name}, add \"{feature}\" to the platform's features in the game's Cargo.toml: \
         `platform = {{ workspace = true, features = [\"{feature}\"] }}`"
    ))
}
