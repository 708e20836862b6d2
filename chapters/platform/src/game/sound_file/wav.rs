//! WAV files, whose samples are read where they lie.
//!
//! The hound crate refuses files that common programs write: those with a chunk of odd length,
//! with 64-bit samples, or with a length that a pipe left unknown.

use super::recording::{Recording, check_limits, cut_off, damaged};
use crate::{Error, Result};

const WHOLE_NUMBERS: u32 = 1;
const FLOATS: u32 = 3;
/// The real encoding comes later in the chunk.
const EXTENSIBLE: u32 = 0xfffe;
/// A program that writes to a pipe cannot go back to fill in a length. It claims about 2 or 4 GB.
const LEAST_UNKNOWN_LENGTH: usize = 0x7fff_0000;

pub fn open(name: &str, bytes: &'static [u8]) -> Result<Recording> {
    let (format, data) = chunks(name, bytes)?;
    let field = |at, size| number(format, at, size).ok_or_else(|| damaged(name));
    let encoding = match field(0, 2)? {
        EXTENSIBLE => field(24, 2)?,
        encoding => encoding,
    };
    if !matches!(encoding, WHOLE_NUMBERS | FLOATS) {
        return Err(Error::new(format!(
            "{name} is a compressed WAV file: export it from a sound editor as a 16-bit PCM WAV, \
             or as Ogg Vorbis"
        )));
    }
    let (channels, rate) = (field(2, 2)? as usize, field(4, 4)?);
    check_limits(name, rate, channels)?;
    // Some programs work out a frame's size as if there were one channel.
    let size = (field(12, 2)? as usize / channels).max(field(14, 2)?.div_ceil(8) as usize);
    let level: fn(&[u8]) -> f32 = match (encoding, size) {
        (WHOLE_NUMBERS, 1) => |it| (f32::from(it[0]) - 128.0) / 128.0,
        (WHOLE_NUMBERS, 2) => |it| whole([0, 0, it[0], it[1]]),
        (WHOLE_NUMBERS, 3) => |it| whole([0, it[0], it[1], it[2]]),
        (WHOLE_NUMBERS, 4) => |it| whole([it[0], it[1], it[2], it[3]]),
        (FLOATS, 4) => |it| tamed(f32::from_le_bytes(std::array::from_fn(|at| it[at]))),
        (FLOATS, 8) => |it| tamed(f64::from_le_bytes(std::array::from_fn(|at| it[at])) as f32),
        _ => return Err(damaged(name)),
    };
    let frame_size = size * channels;
    let read = move |first: usize, frames: &mut [f32]| {
        let stored = data[first * frame_size..].chunks_exact(frame_size);
        for (frame, stored) in frames.iter_mut().zip(stored) {
            *frame = stored.chunks_exact(size).map(level).sum::<f32>() / channels as f32;
        }
    };
    Ok(Recording {
        rate,
        frame_count: (data.len() / frame_size) as u64,
        read: Box::new(read),
    })
}

/// The chunk that describes the samples, and the one that holds them.
fn chunks(name: &str, bytes: &'static [u8]) -> Result<(&'static [u8], &'static [u8])> {
    let is_finished = number(bytes, 4, 4).map(|it| it as usize) == Some(bytes.len() - 8);
    let (mut rest, mut format) = (&bytes[12..], None);
    loop {
        let mut length = number(rest, 4, 4).ok_or_else(|| cut_off(name))? as usize;
        let (id, body) = (&rest[..4], &rest[8..]);
        if id == b"data" && (length >= LEAST_UNKNOWN_LENGTH || length == 0 && !is_finished) {
            length = body.len();
        }
        let chunk = body.get(..length).ok_or_else(|| cut_off(name))?;
        match id {
            b"fmt " => format = Some(chunk),
            b"data" => return Ok((format.ok_or_else(|| damaged(name))?, chunk)),
            _ => {}
        }
        rest = &body[length..];
        // A chunk of odd length should be followed by a 0, but not every program writes one.
        if length % 2 == 1 {
            rest = rest.strip_prefix(&[0]).unwrap_or(rest);
        }
    }
}

/// The number in `size` bytes, lowest first.
fn number(bytes: &[u8], at: usize, size: usize) -> Option<u32> {
    let digits = bytes.get(at..at + size)?.iter().rev();
    Some(digits.fold(0, |number, &byte| number << 8 | u32::from(byte)))
}

fn whole(bytes: [u8; 4]) -> f32 {
    i32::from_le_bytes(bytes) as f32 / -(i32::MIN as f32)
}

/// A float can hold anything, and one wild sample should not spread to those around it.
fn tamed(level: f32) -> f32 {
    if level.is_nan() {
        0.0
    } else {
        level.clamp(-1.0, 1.0)
    }
}
