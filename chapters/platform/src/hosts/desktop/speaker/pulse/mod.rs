//! Linux's device: a PulseAudio server, or PipeWire, which speaks the same protocol.
//!
//! Every library that uses ALSA needs its headers to build, and a new machine has none.

mod address;

use super::{News, SharedQueue};
use crate::{Error, Result, SAMPLE_RATE};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError};
use socket2::Socket;
use std::ffi::CString;
use std::io::{BufReader, Read};
use std::net::Shutdown;
use std::sync::mpsc::Sender;
use std::thread;

const BYTES_PER_SAMPLE: u32 = 2;
const BYTES_PER_MILLISECOND: u32 = SAMPLE_RATE / 1000 * BYTES_PER_SAMPLE;
/// What the server and its device hold between them. Unless told, they hold two seconds.
const HELD_BYTES: u32 = 30 * BYTES_PER_MILLISECOND;
const SMALLEST_REQUEST: u32 = 5 * BYTES_PER_MILLISECOND;

type Answer<T> = std::result::Result<T, ProtocolError>;

/// The connection. Dropping it ends the thread that feeds it.
pub struct Stream(Socket);

impl Drop for Stream {
    fn drop(&mut self) {
        let _ = self.0.shutdown(Shutdown::Both);
    }
}

/// Plays from `queue`, until the result is dropped or a fault is sent.
pub fn open(title: &str, queue: SharedQueue, faults: Sender<News>) -> Result<Stream> {
    let socket = address::connect()?;
    let copy = socket.try_clone();
    let mut server = Server {
        socket: BufReader::new(copy.map_err(|cause| Error::new(cause.to_string()))?),
        version: protocol::MAX_VERSION,
    };
    server
        .greet()
        .map_err(|cause| Error::new(format!("the sound server refuses the game ({cause})")))?;
    let stream = server
        .open_stream(title)
        .map_err(|cause| Error::new(format!("the sound server offers no device ({cause})")))?;
    thread::spawn(move || {
        faults.send(News::Fault(Error::new(
            match server.feed(&stream, &queue) {
                Ok(()) => "the device has gone".to_owned(),
                Err(ProtocolError::Io(_)) => "the sound server has gone".to_owned(),
                Err(cause) => format!("the sound server cannot be understood ({cause})"),
            },
        )))
    });
    Ok(Stream(socket))
}

struct Server {
    socket: BufReader<Socket>,
    version: u16,
}

impl Server {
    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Answer<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn greet(&mut self) -> Answer<()> {
        let welcome: protocol::AuthReply = self.ask(Command::Auth(protocol::AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: address::cookie(),
        }))?;
        self.version = self.version.min(welcome.version);
        Ok(())
    }

    fn open_stream(&mut self, title: &str) -> Answer<protocol::CreatePlaybackStreamReply> {
        // The desktop's volume control shows these names.
        let mut props = protocol::Props::new();
        for name in [protocol::Prop::ApplicationName, protocol::Prop::MediaName] {
            props.set(name, CString::new(title).unwrap_or_default());
        }
        self.ask::<protocol::SetClientNameReply>(Command::SetClientName(props.clone()))?;

        self.ask(Command::CreatePlaybackStream(
            protocol::PlaybackStreamParams {
                sample_spec: protocol::SampleSpec {
                    format: protocol::SampleFormat::S16Le,
                    channels: 1,
                    sample_rate: SAMPLE_RATE,
                },
                channel_map: protocol::ChannelMap::mono(),
                buffer_attr: BufferAttr {
                    target_length: HELD_BYTES,
                    minimum_request_length: SMALLEST_REQUEST,
                    ..BufferAttr::default()
                },
                flags: StreamFlags {
                    adjust_latency: true,
                    ..StreamFlags::default()
                },
                props,
                ..Default::default()
            },
        ))
    }

    /// Answers each request for samples, until the server ends the stream.
    fn feed(
        &mut self,
        stream: &protocol::CreatePlaybackStreamReply,
        queue: &SharedQueue,
    ) -> Answer<()> {
        let mut bytes = Vec::new();
        let mut wanted = stream.requested_bytes;
        loop {
            if wanted > 0 {
                let count = (wanted / BYTES_PER_SAMPLE) as usize;
                let to_bytes = |sample: f32| ((sample * 32_768.0) as i16).to_le_bytes();
                bytes.clear();
                bytes.extend(queue.lock().pull(count, SAMPLE_RATE).flat_map(to_bytes));
                protocol::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0)?;
            }
            // Read whole, so that a message which the library does not know can be passed over.
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            bytes.clear();
            (&mut self.socket)
                .take(length.into())
                .read_to_end(&mut bytes)?;
            wanted = match Command::read_tag_prefixed(&mut bytes.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => request.length,
                Ok((_, Command::PlaybackStreamKilled(_))) => return Ok(()),
                _ => 0,
            };
        }
    }
}
