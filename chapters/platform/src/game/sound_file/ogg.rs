//! Ogg files, whose pages carry the packets of a Vorbis sound.

use super::recording::{Recording, check_limits, cut_off, damaged};
use super::vorbis::Vorbis;
use crate::game::file_kind::{FileKind, Wanted};
use crate::{Error, Result};
use ogg::Packet;
use ogg::reading::{BasePacketReader, PageParser};

const PAGE_MARK: &[u8] = b"OggS";
const FIRST_PACKET_MARK: &[u8] = b"\x01vorbis";

pub fn open(name: &str, bytes: &[u8]) -> Result<Recording> {
    let mut packets = vorbis_packets(name, bytes)?;
    let mut audio = packets.split_off(packets.len().min(3));
    let [about, _comments, setup] = &packets[..] else {
        return Err(damaged(name));
    };
    let Some(&[channels, a, b, c, d]) = about.data.get(11..16) else {
        return Err(damaged(name));
    };
    let rate = u32::from_le_bytes([a, b, c, d]);
    check_limits(name, rate, channels.into())?;

    // Each page says how many frames have been heard by its end, which trims the sound's two ends.
    let heard = |packet: &Packet| packet.absgp_page() as i64;
    let heard_at_last = audio.last().map_or(0, heard);
    audio.retain(|packet| !packet.data.is_empty());
    let first_page = (audio.iter().enumerate())
        .find(|(_, packet)| packet.last_in_page() && !packet.last_in_stream())
        .map(|(index, packet)| (index, heard(packet)));

    let audio = Vec::from_iter(audio.into_iter().map(|packet| packet.data));
    let vorbis = Vorbis::new(&about.data, &setup.data, audio);
    let vorbis = vorbis.ok_or_else(|| damaged(name))?;
    // It is negative in a piece from the middle of a longer recording.
    let unheard = first_page.map_or(0, |(index, heard)| {
        (vorbis.frames_up_to(index) as i64).saturating_sub(heard)
    });
    let [start, end] = [unheard, heard_at_last.saturating_add(unheard)]
        .map(|frame| frame.clamp(0, vorbis.frame_count() as i64) as u64);
    Ok(Recording {
        rate,
        frame_count: end.saturating_sub(start),
        read: Box::new(move |first, frames| vorbis.read(start + first as u64, frames)),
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
