//! Ogg Vorbis files. Ogg's pages carry packets, and each Vorbis packet holds a moment of sound.
//!
//! Symphonia decodes the packets. Unlike lewton, it does so without allocating, and to the same
//! samples on every system.

use super::recording::{Recording, check_limits, cut_off, damaged};
use crate::game::file_kind::{FileKind, Wanted};
use crate::{Error, Result};
use ogg::Packet;
use ogg::reading::{BasePacketReader, PageParser};
use symphonia_codec_vorbis::VorbisDecoder;
use symphonia_core::audio::{Audio, AudioBuffer, GenericAudioBufferRef};
use symphonia_core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia_core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia_core::packet::PacketRef;
use symphonia_core::units::{Duration, Timestamp};

const PAGE_MARK: &[u8] = b"OggS";
const FIRST_PACKET_MARK: &[u8] = b"\x01vorbis";

pub fn open(name: &str, bytes: &[u8]) -> Result<Recording> {
    let mut packets = vorbis_packets(name, bytes)?;
    let [about, _comments, setup, ..] = &packets[..] else {
        return Err(damaged(name));
    };
    let Some(&[channels, a, b, c, d]) = about.data.get(11..16) else {
        return Err(damaged(name));
    };
    let rate = u32::from_le_bytes([a, b, c, d]);
    check_limits(name, rate, channels.into())?;
    let mut decoder = decoder(&about.data, &setup.data).ok_or_else(|| damaged(name))?;

    // Pages say how many frames have been heard by their end, which trims both ends of the sound.
    let last_heard = packets[packets.len() - 1].absgp_page() as i64;
    packets.drain(..3);
    packets.retain(|packet| !packet.data.is_empty());
    let ends = ends(&mut decoder, &packets).ok_or_else(|| damaged(name))?;
    let total = ends.last().map_or(0, |&end| end as i64);
    let mut page_ends = (packets.iter().zip(&ends)).filter(|(it, _)| it.last_in_page());
    let unheard = match page_ends.next() {
        Some((it, &end)) if !it.last_in_stream() => {
            (end as i64).saturating_sub(it.absgp_page() as i64)
        }
        _ => 0,
    };
    let start = unheard.clamp(0, total) as u64;
    let end = last_heard.saturating_add(unheard).clamp(0, total) as u64;

    let mut stream = Stream {
        decoder,
        packets,
        ends,
    };
    Ok(Recording {
        rate,
        frame_count: end.saturating_sub(start),
        read: Box::new(move |first, frames| stream.read(start + first as u64, frames)),
    })
}

/// The packets of the file's sound. A cover picture, or a film, has packets of its own.
fn vorbis_packets(name: &str, mut rest: &[u8]) -> Result<Vec<Packet>> {
    let (mut reader, mut packets) = (BasePacketReader::new(), Vec::<Packet>::new());
    // The number that each stream's next page must have.
    let mut next_pages = Vec::<(&[u8], u32)>::new();
    while rest.starts_with(PAGE_MARK) {
        let mut take = |count| rest.split_off(..count).ok_or_else(|| cut_off(name));
        let header = take(27)?;
        let (mut parser, count) =
            PageParser::new(std::array::from_fn(|at| header[at])).map_err(|_| damaged(name))?;
        let length = parser.parse_segments(take(count)?.to_vec());
        let page = parser.parse_packet_data(take(length)?.to_vec());
        page.and_then(|page| reader.push_page(page))
            .map_err(|_| damaged(name))?;

        let stream = &header[14..18];
        let number = u32::from_le_bytes(std::array::from_fn(|at| header[18 + at]));
        match next_pages.iter_mut().find(|(other, _)| *other == stream) {
            Some((_, next)) if *next == number => *next = number.wrapping_add(1),
            Some(_) => return Err(damaged(name)),
            None => next_pages.push((stream, number.wrapping_add(1))),
        }

        while let Some(packet) = reader.read_packet() {
            let is_first = packet.first_in_stream() && packet.data.starts_with(FIRST_PACKET_MARK);
            match packets.first() {
                Some(first) if first.stream_serial() == packet.stream_serial() => {
                    packets.push(packet);
                }
                Some(_) if is_first => {
                    return Err(Error::new(format!(
                        "{name} holds more than one sound: export it from a sound editor as one"
                    )));
                }
                None if is_first => packets.push(packet),
                _ => {}
            }
        }
    }
    match packets.last() {
        Some(last) if last.last_in_stream() => Ok(packets),
        Some(_) if PAGE_MARK.starts_with(rest) => Err(cut_off(name)),
        Some(_) => Err(damaged(name)),
        None => Err(FileKind::Sound("another kind of Ogg").refusal(name, Wanted::Sound)),
    }
}

fn decoder(about: &[u8], setup: &[u8]) -> Option<VorbisDecoder> {
    let mut parameters = AudioCodecParameters::new();
    parameters
        .for_codec(CODEC_ID_VORBIS)
        .with_extra_data([about, setup].concat().into());
    VorbisDecoder::try_new(&parameters, &AudioDecoderOptions::default().gapless(false)).ok()
}

fn decode<'a>(decoder: &'a mut VorbisDecoder, packet: &Packet) -> Option<&'a AudioBuffer<f32>> {
    let packet = PacketRef::new(0, Timestamp::ZERO, Duration::ZERO, &packet.data);
    match decoder.decode_ref(&packet) {
        Ok(GenericAudioBufferRef::F32(channels)) => Some(channels),
        _ => None,
    }
}

/// How many frames there are up to the end of each packet.
///
/// A packet has a width, which its first byte settles, so only a few need be decoded. Each fades
/// into the next, and the frames between two packets are the average of their widths.
fn ends(decoder: &mut VorbisDecoder, packets: &[Packet]) -> Option<Vec<u64>> {
    let (mut widths, mut before, mut end) = ([None; 256], None, 0);
    let mut ends = Vec::with_capacity(packets.len());
    for packet in packets {
        let known = &mut widths[usize::from(packet.data[0])];
        if known.is_none() {
            decoder.reset();
            *known = Some(decode(decoder, packet)?.frames() as u64);
        }
        let width = (*known)?;
        end += before.map_or(0, |before| (before + width) / 2);
        before = Some(width);
        ends.push(end);
    }
    Some(ends)
}

struct Stream {
    decoder: VorbisDecoder,
    packets: Vec<Packet>,
    ends: Vec<u64>,
}

impl Stream {
    /// A packet that cannot be decoded leaves a moment of silence.
    fn read(&mut self, first: u64, frames: &mut [f32]) {
        frames.fill(0.0);
        let last = first + frames.len() as u64;
        // A packet's frames depend on the packet before it, and on nothing earlier.
        let mut index = self.ends.partition_point(|&end| end <= first) - 1;
        self.decoder.reset();
        let mut is_ready = decode(&mut self.decoder, &self.packets[index]).is_some();
        while self.ends[index] < last {
            let start = self.ends[index];
            index += 1;
            let decoded = decode(&mut self.decoder, &self.packets[index]);
            if let Some(channels) = decoded.filter(|_| is_ready) {
                let share = 1.0 / channels.num_planes() as f32;
                let from = start.max(first);
                for channel in channels.iter_planes() {
                    let levels = channel.iter().skip((from - start) as usize);
                    for (frame, level) in frames[(from - first) as usize..].iter_mut().zip(levels) {
                        *frame += level * share;
                    }
                }
            }
            is_ready = decoded.is_some();
        }
    }
}
