//! From Vorbis packets to frames.
//!
//! There are two decoders. Symphonia never allocates, and gives the same frames on every system.
//! But version 0.6 is only right for one channel, or for two that are stored together, as encoders
//! store them unless told not to. The lewton crate decodes the rest.

use lewton::audio::{PreviousWindowRight, read_audio_packet_generic};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};
use symphonia_codec_vorbis::VorbisDecoder;
use symphonia_core::audio::{Audio, GenericAudioBufferRef};
use symphonia_core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia_core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia_core::packet::PacketRef;
use symphonia_core::units::{Duration, Timestamp};

/// The most frames that one packet can give.
const MOST_FRAMES: usize = 8192;
/// At how many places the decoders are compared, and for how many frames at each.
const TRIALS: u64 = 8;
const TRIAL_FRAMES: u64 = 1024;
/// Rounding makes far less difference than this.
const TOLERANCE: f32 = 1e-4;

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
    packets: Vec<Packet>,
    decoder: Decoder,
    /// Room for the frames of one packet.
    decoded: Vec<f32>,
}

impl Vorbis {
    /// `about` and `setup` are the first and the third packet of a file, and `audio` those after.
    pub fn new(about: &[u8], setup: &[u8], channels: u8, audio: Vec<Vec<u8>>) -> Option<Self> {
        let mut vorbis = Self {
            packets: Vec::with_capacity(audio.len()),
            decoder: Decoder::symphonia(about, setup)?,
            decoded: Vec::with_capacity(MOST_FRAMES),
        };
        vorbis.place(audio)?;
        if channels > 1 {
            // Neither crate tells how the channels are stored, so the two are compared.
            let by_symphonia = vorbis.trials();
            let symphonia = std::mem::replace(&mut vorbis.decoder, Decoder::lewton(about, setup)?);
            let mut pairs = by_symphonia.into_iter().zip(vorbis.trials());
            if channels == 2 && pairs.all(|(a, b)| (a - b).abs() < TOLERANCE) {
                vorbis.decoder = symphonia;
            }
        }
        Some(vorbis)
    }

    /// Finds where each packet lies. Its first byte settles its width, so few need be decoded.
    fn place(&mut self, audio: Vec<Vec<u8>>) -> Option<()> {
        let mut widths = [None; 256];
        for data in audio {
            let known = &mut widths[usize::from(*data.first()?)];
            if known.is_none() {
                // With no packet before it, Symphonia gives as many frames as a packet is wide.
                self.decoder.reset();
                self.decoder.decode(&data, &mut self.decoded)?;
                *known = Some(self.decoded.len() as u64);
            }
            let width = (*known)?;
            let middle = (self.packets.last()).map_or(0, |it| it.middle + (it.width + width) / 2);
            self.packets.push(Packet {
                data,
                width,
                middle,
            });
        }
        Some(())
    }

    /// Some frames from all over the sound.
    fn trials(&mut self) -> Vec<f32> {
        let length = TRIAL_FRAMES.min(self.frame_count());
        let mut frames = Vec::new();
        for trial in 0..TRIALS.min(length) {
            let start = frames.len();
            frames.resize(start + length as usize, 0.0);
            let first = (self.frame_count() - length) * trial / TRIALS;
            self.read(first, &mut frames[start..]);
        }
        frames
    }

    /// How many frames there are once packet number `index` has been decoded.
    pub fn frames_up_to(&self, index: usize) -> u64 {
        self.packets[index].middle
    }

    pub fn frame_count(&self) -> u64 {
        self.packets.last().map_or(0, |it| it.middle)
    }

    /// Writes the frames from `first` on. A packet that cannot be decoded leaves a short silence.
    pub fn read(&mut self, first: u64, frames: &mut [f32]) {
        frames.fill(0.0);
        let end = first + frames.len() as u64;
        // A frame depends on the packets on each side of it. For lewton, start one sooner.
        let next = self.packets.partition_point(|it| it.middle <= first);
        let packets = &self.packets[next.saturating_sub(2)..];
        self.decoder.reset();
        let mut is_ready = (self.decoder.decode(&packets[0].data, &mut self.decoded)).is_some();
        for (before, packet) in packets.iter().zip(&packets[1..]) {
            let start = self.decoder.start(before, packet);
            if start >= end {
                break;
            }
            let is_decoded = (self.decoder.decode(&packet.data, &mut self.decoded)).is_some();
            if is_ready && is_decoded {
                let from = start.max(first);
                let levels = self.decoded.iter().skip((from - start) as usize);
                for (frame, level) in frames[(from - first) as usize..].iter_mut().zip(levels) {
                    *frame = *level;
                }
            }
            is_ready = is_decoded;
        }
    }
}

enum Decoder {
    Symphonia(Box<VorbisDecoder>),
    Lewton(Box<(IdentHeader, SetupHeader)>, PreviousWindowRight),
}

impl Decoder {
    fn symphonia(about: &[u8], setup: &[u8]) -> Option<Self> {
        let mut parameters = AudioCodecParameters::new();
        parameters
            .for_codec(CODEC_ID_VORBIS)
            .with_extra_data([about, setup].concat().into());
        let options = AudioDecoderOptions::default().gapless(false);
        let decoder = VorbisDecoder::try_new(&parameters, &options).ok()?;
        Some(Self::Symphonia(Box::new(decoder)))
    }

    fn lewton(about: &[u8], setup: &[u8]) -> Option<Self> {
        let about = read_header_ident(about).ok()?;
        let sizes = (about.blocksize_0, about.blocksize_1);
        let setup = read_header_setup(setup, about.audio_channels, sizes).ok()?;
        Some(Self::Lewton(
            Box::new((about, setup)),
            PreviousWindowRight::new(),
        ))
    }

    /// Forgets the last packet.
    fn reset(&mut self) {
        match self {
            Self::Symphonia(decoder) => decoder.reset(),
            Self::Lewton(_, before) => *before = PreviousWindowRight::new(),
        }
    }

    /// The first frame that `packet` gives: the middle of the one before, or where its fade begins.
    fn start(&self, before: &Packet, packet: &Packet) -> u64 {
        match self {
            Self::Symphonia(_) => before.middle,
            Self::Lewton(..) => before.middle + before.width.saturating_sub(packet.width) / 2,
        }
    }

    fn decode(&mut self, packet: &[u8], frames: &mut Vec<f32>) -> Option<()> {
        frames.clear();
        let mut add = |channel: &[f32], channels: usize| {
            frames.resize(channel.len(), 0.0);
            for (frame, level) in frames.iter_mut().zip(channel) {
                *frame += level / channels as f32;
            }
        };
        match self {
            Self::Symphonia(decoder) => {
                let packet = PacketRef::new(0, Timestamp::ZERO, Duration::ZERO, packet);
                let Ok(GenericAudioBufferRef::F32(all)) = decoder.decode_ref(&packet) else {
                    return None;
                };
                all.iter_planes().for_each(|it| add(it, all.num_planes()));
            }
            Self::Lewton(headers, before) => {
                let (about, setup) = &**headers;
                let all: Vec<Vec<f32>> =
                    read_audio_packet_generic(about, setup, packet, before).ok()?;
                all.iter().for_each(|it| add(it, all.len()));
            }
        }
        Some(())
    }
}
