//! Linux's device: a PulseAudio server, or PipeWire, which speaks the same protocol.
//!
//! Every library that uses ALSA needs its headers to build, and a new machine has none.

use super::SharedQueue;
use crate::{Error, Result, SAMPLE_RATE};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError};
use std::convert::Infallible;
use std::ffi::CString;
use std::fs;
use std::io::{self, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::Path;

const BYTES_PER_SAMPLE: u32 = 2;
const BYTES_PER_MILLISECOND: u32 = SAMPLE_RATE / 1000 * BYTES_PER_SAMPLE;
/// What the server and its device hold between them. Unless told, they hold two seconds.
const HELD_BYTES: u32 = 30 * BYTES_PER_MILLISECOND;
const SMALLEST_REQUEST: u32 = 5 * BYTES_PER_MILLISECOND;

type Answer<T> = std::result::Result<T, ProtocolError>;

/// Plays from `queue` until that fails.
pub fn play(title: &str, queue: &SharedQueue) -> Result<Infallible> {
    let socket = pulseaudio::socket_path_from_env()
        .and_then(|path| connect(&path).ok())
        .ok_or_else(|| Error::new("no PulseAudio or PipeWire server answers"))?;
    let mut server = Server {
        socket: BufReader::new(socket),
        version: protocol::MAX_VERSION,
    };
    let stream = server
        .open_stream(title)
        .map_err(|cause| Error::new(format!("the sound server offers no device ({cause})")))?;
    Err(Error::new(match server.feed(&stream, queue) {
        Ok(()) => "the device has gone".to_owned(),
        Err(ProtocolError::Io(_)) => "the sound server has gone".to_owned(),
        Err(cause) => format!("the sound server cannot be understood ({cause})"),
    }))
}

fn connect(path: &Path) -> io::Result<UnixStream> {
    let socket = UnixStream::connect(path)?;
    // The server lets its own user in. It asks Linux to name the sender of each message, but only
    // a moment after it answers. A message sent in that moment has no name, unless we ask too.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_passcred(true)?;
    Ok(socket)
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Answer<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn open_stream(&mut self, title: &str) -> Answer<protocol::CreatePlaybackStreamReply> {
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let welcome: protocol::AuthReply = self.ask(Command::Auth(protocol::AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            // A server knows its own user with no cookie, but insists on one of the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        self.version = self.version.min(welcome.version);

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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::net::UnixListener;

    #[test]
    fn a_connection_names_its_user_before_the_server_asks() {
        let path = std::env::temp_dir().join(format!("fledgling-{}", std::process::id()));
        let _server = UnixListener::bind(&path).unwrap();
        let socket = super::connect(&path).unwrap();
        std::fs::remove_file(path).unwrap();
        assert!(socket2::SockRef::from(&socket).passcred().unwrap());
    }
}
