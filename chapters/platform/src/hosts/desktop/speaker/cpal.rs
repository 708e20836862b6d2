//! The device on Windows and macOS, by way of cpal.

use super::SharedQueue;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Error, ErrorKind, OutputCallbackInfo, StreamConfig};
use std::convert::Infallible;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

const TIME_TO_SETTLE: Duration = Duration::from_millis(100);

/// Plays from `queue` until that fails.
pub fn play(_title: &str, queue: &SharedQueue) -> Result<Infallible, Error> {
    loop {
        let fault = play_on_default_device(queue)?;
        // This one only asks for a new stream, as when headphones are plugged in.
        if fault.kind() != ErrorKind::StreamInvalidated {
            return Err(fault);
        }
        thread::sleep(TIME_TO_SETTLE);
    }
}

/// Fails if no stream can be started. Otherwise it waits, and returns what stopped the stream.
fn play_on_default_device(queue: &SharedQueue) -> Result<Error, Error> {
    let missing = || Error::with_message(ErrorKind::DeviceNotAvailable, "there is no device");
    let device = cpal::default_host()
        .default_output_device()
        .ok_or_else(missing)?;
    // Asking for any other rate would change it for every program on a Mac.
    let config: StreamConfig = device.default_output_config()?.into();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);

    let queue = queue.clone();
    let fill = move |output: &mut [f32], _: &OutputCallbackInfo| {
        let mut queue = queue.lock();
        let samples = queue.pull(output.len() / channels, rate);
        for (all_channels, sample) in output.chunks_mut(channels).zip(samples) {
            all_channels.fill(sample);
        }
    };
    let (sender, faults) = channel();
    let stream =
        device.build_output_stream(config, fill, move |fault| _ = sender.send(fault), None)?;
    stream.play()?;

    let harmless = [
        ErrorKind::DeviceChanged,
        ErrorKind::RealtimeDenied,
        ErrorKind::Xrun,
    ];
    let fault = faults
        .iter()
        .find(|fault| !harmless.contains(&fault.kind()));
    fault.ok_or_else(missing)
}
