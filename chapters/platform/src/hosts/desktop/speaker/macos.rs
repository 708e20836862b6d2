//! The Mac's device: Core Audio's default output. By itself it converts the rate, and follows the
//! user from one device to another.

use super::{News, SharedQueue};
use crate::{Error, Result, SAMPLE_RATE};
use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::render_callback::{Args, data::Interleaved};
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};
use std::sync::mpsc::Sender;

/// Plays from `queue`, until the result is dropped.
pub fn open(_title: &str, queue: SharedQueue, _faults: Sender<News>) -> Result<AudioUnit> {
    start(queue).map_err(|cause| Error::new(format!("Core Audio offers no device ({cause})")))
}

fn start(queue: SharedQueue) -> std::result::Result<AudioUnit, coreaudio::Error> {
    let format = StreamFormat {
        sample_rate: SAMPLE_RATE.into(),
        sample_format: SampleFormat::F32,
        flags: LinearPcmFlags::IS_FLOAT | LinearPcmFlags::IS_PACKED,
        channels: 2,
    };
    let mut unit = AudioUnit::new_uninitialized(IOType::DefaultOutput)?;
    // What goes into the unit's output. The device's own format stays as it is.
    unit.set_stream_format(format, Scope::Input, Element::Output)?;
    unit.set_render_callback(move |Args { data, .. }: Args<Interleaved<f32>>| {
        queue.lock().fill(data.buffer, data.channels, SAMPLE_RATE);
        Ok(())
    })?;
    unit.initialize()?;
    unit.start()?;
    Ok(unit)
}
