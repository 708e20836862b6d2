//! From Vorbis packets to frames.
//!
//! The lewton crate decodes them. Symphonia 0.6 would not allocate, but it gives noise for three or
//! more channels, and for two that are stored apart.

use lewton::audio::{PreviousWindowRight, get_decoded_sample_count, read_audio_packet_generic};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};

/// A moment of sound, which fades in over the packet before it and out under the next.
struct Packet {
    data: Vec<u8>,
    /// From the middle of one fade to the middle of the other, in frames.
    width: u64,
    /// The frame at its middle. That of the first packet is 0.
    middle: u64,
}

/// The packets of a sound, from which any of its frames can be had.
pub struct Vorbis {
    about: IdentHeader,
    setup: SetupHeader,
    packets: Vec<Packet>,
}

impl Vorbis {
    /// `about` and `setup` are the first and the third packet of a file, and `audio` those after.
    pub fn new(about: &[u8], setup: &[u8], audio: Vec<Vec<u8>>) -> Option<Self> {
        let about = read_header_ident(about).ok()?;
        let sizes = (about.blocksize_0, about.blocksize_1);
        let setup = read_header_setup(setup, about.audio_channels, sizes).ok()?;
        let [narrow, wide] = [sizes.0, sizes.1].map(|power| (1_u64 << power) / 2);
        let mut packets = Vec::<Packet>::with_capacity(audio.len());
        for data in audio {
            let count = get_decoded_sample_count(&about, &setup, &data).ok()? as u64;
            let width = if count > narrow { wide } else { narrow };
            let middle = (packets.last()).map_or(0, |it| it.middle + (it.width + width) / 2);
            packets.push(Packet {
                data,
                width,
                middle,
            });
        }
        Some(Self {
            about,
            setup,
            packets,
        })
    }

    /// How many frames there are once packet number `index` has been decoded.
    pub fn frames_up_to(&self, index: usize) -> u64 {
        self.packets[index].middle
    }

    pub fn frame_count(&self) -> u64 {
        self.packets.last().map_or(0, |it| it.middle)
    }

    /// Writes the frames from `first` on. A packet that cannot be decoded leaves a short silence.
    pub fn read(&self, first: u64, frames: &mut [f32]) {
        frames.fill(0.0);
        let end = first + frames.len() as u64;
        let mut fade = PreviousWindowRight::new();
        let mut decode = |packet: &Packet| -> Vec<Vec<f32>> {
            read_audio_packet_generic(&self.about, &self.setup, &packet.data, &mut fade)
                .unwrap_or_default()
        };
        // A packet gives its frames only after the one before it has been decoded.
        let next = self.packets.partition_point(|it| it.middle <= first);
        let packets = &self.packets[next.saturating_sub(2)..];
        decode(&packets[0]);
        for (before, packet) in packets.iter().zip(&packets[1..]) {
            // Its frames start where it begins to fade in.
            let start = before.middle + before.width.saturating_sub(packet.width) / 2;
            if start >= end {
                break;
            }
            let (channels, from) = (decode(packet), start.max(first));
            for channel in &channels {
                let levels = channel.iter().skip((from - start) as usize);
                for (frame, level) in frames[(from - first) as usize..].iter_mut().zip(levels) {
                    *frame += level / channels.len() as f32;
                }
            }
        }
    }
}
