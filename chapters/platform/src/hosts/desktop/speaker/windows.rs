//! Windows' device, by way of cpal.

use super::{News, SharedQueue};
use crate::{Error, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, OutputCallbackInfo, Stream, StreamConfig};
use std::sync::mpsc::Sender;

/// Plays from `queue`, until the result is dropped or a fault is sent.
pub fn open(_title: &str, queue: SharedQueue, faults: Sender<News>) -> Result<Stream> {
    let device = cpal::default_host()
        .default_output_device()
        .ok_or_else(|| Error::new("there is no device"))?;
    let config: StreamConfig = device.default_output_config().map_err(failed)?.into();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);

    let fill = move |output: &mut [f32], _: &OutputCallbackInfo| {
        queue.lock().fill(output, channels, rate);
    };
    let report = move |fault: cpal::Error| {
        let harmless = [
            ErrorKind::DeviceChanged,
            ErrorKind::RealtimeDenied,
            ErrorKind::Xrun,
        ];
        if !harmless.contains(&fault.kind()) {
            let _ = faults.send(News::Fault(failed(fault)));
        }
    };
    let stream = device
        .build_output_stream(config, fill, report, None)
        .map_err(failed)?;
    stream.play().map_err(failed)?;
    Ok(stream)
}

fn failed(cause: cpal::Error) -> Error {
    match cause.kind() {
        ErrorKind::DeviceNotAvailable => Error::new("the device has gone"),
        _ => Error::new(cause.to_string()),
    }
}
