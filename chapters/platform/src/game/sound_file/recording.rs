//! A sound at the rate that its file has, whichever kind of file that is.

use crate::{Error, Result};
use std::ops::RangeInclusive;

const RATES: RangeInclusive<u32> = 4_000..=192_000;
const MOST_CHANNELS: usize = 8;

/// Writes the frames from an index on. They are all within the recording.
pub type Read = Box<dyn FnMut(usize, &mut [f32])>;

/// A frame is the average of all channels at one moment, from -1 to 1.
pub struct Recording {
    /// Frames a second.
    pub rate: u32,
    pub frame_count: u64,
    pub read: Read,
}

pub fn check_limits(name: &str, rate: u32, channels: usize) -> Result<()> {
    if !RATES.contains(&rate) {
        let (least, most) = RATES.into_inner();
        return Err(Error::new(format!(
            "{name} has {rate} samples a second; a sound may have {least} to {most}"
        )));
    }
    if !(1..=MOST_CHANNELS).contains(&channels) {
        return Err(Error::new(format!(
            "{name} has {channels} channels; a sound may have 1 to {MOST_CHANNELS}"
        )));
    }
    Ok(())
}

pub fn cut_off(name: &str) -> Error {
    Error::new(format!(
        "{name} is cut off before its end: copy or export it again"
    ))
}

pub fn damaged(name: &str) -> Error {
    Error::new(format!("{name} is damaged: copy or export it again"))
}
