//! The sound for `--wav`, which goes to the disk as the run is played. An hour would fill a small
//! machine's memory.

use super::disk;
use crate::SAMPLE_RATE;
use crate::session::tape::Unsaved;
use hound::{SampleFormat, WavSpec, WavWriter};
use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::mem;
use std::path::Path;

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

/// One run's sound, so far. The file at `path` is not touched until [`Wav::save`].
pub struct Wav<'a> {
    path: &'a Path,
    /// A failure waits here until the end, so that a full disk does not stop the game.
    scratch: hound::Result<Scratch>,
}

/// Both are the same file.
struct Scratch {
    writer: WavWriter<BufWriter<File>>,
    reader: File,
}

impl<'a> Wav<'a> {
    pub fn new(path: &'a Path) -> Self {
        let open = || {
            let reader = disk::scratch_for(path)?;
            let writer = WavWriter::new(BufWriter::new(reader.try_clone()?), FORMAT)?;
            Ok(Scratch { writer, reader })
        };
        Self {
            path,
            scratch: open(),
        }
    }

    /// Takes all of `sound`.
    pub fn add(&mut self, sound: &mut Unsaved) {
        if mem::take(&mut sound.begins_run) {
            *self = Self::new(self.path);
        }
        let mut samples = sound.samples.drain(..);
        if let Ok(Scratch { writer, .. }) = &mut self.scratch
            && let Err(cause) = samples.try_for_each(|sample| writer.write_sample(sample))
        {
            self.scratch = Err(cause);
        }
    }

    pub fn save(self) -> io::Result<()> {
        let Scratch { writer, mut reader } = self.scratch.map_err(io::Error::other)?;
        writer.finalize().map_err(io::Error::other)?;
        reader.rewind()?;
        disk::replace(self.path, |file| io::copy(&mut reader, file).map(drop))
    }
}
