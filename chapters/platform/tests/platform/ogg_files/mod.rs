//! Ogg Vorbis files.
//!
//! Each is one second at 44,100 samples a second, encoded by libvorbis from the formula in `tones`.
//! Its beeps make the encoder use both narrow and wide packets. `apart.ogg` was made with oggenc's
//! `disable_coupling`. `surround.ogg` has the left tone three times, the right twice, and silence.

use crate::wav_files::read;
use fledgling_platform::*;
use ogg::{Packet, PacketReader, PacketWriteEndInfo, PacketWriter};
use std::f64::consts::TAU;
use std::io::Cursor;

const TONES: &[u8] = include_bytes!("tones.ogg");

/// The left and the right channel, at a time in seconds.
fn tones(time: f64) -> [f64; 2] {
    let beep = if time % 0.25 < 0.02 { 0.25 } else { 0.0 };
    [
        0.5 * (TAU * 440.0 * time).sin(),
        beep * (TAU * 3000.0 * time).sin(),
    ]
}

/// The file with each packet and its page's count of frames edited, and with right checksums.
fn rewritten(serial: u32, mut edit: impl FnMut(usize, &mut Packet, &mut u64)) -> Vec<u8> {
    let (mut reader, mut writer) = (
        PacketReader::new(Cursor::new(TONES)),
        PacketWriter::new(Vec::new()),
    );
    for (index, mut packet) in std::iter::from_fn(|| reader.read_packet().unwrap()).enumerate() {
        let end = match (packet.last_in_stream(), packet.last_in_page()) {
            (true, _) => PacketWriteEndInfo::EndStream,
            (_, true) => PacketWriteEndInfo::EndPage,
            _ => PacketWriteEndInfo::NormalPacket,
        };
        let mut heard = packet.absgp_page();
        edit(index, &mut packet, &mut heard);
        writer
            .write_packet(packet.data, serial, end, heard)
            .unwrap();
    }
    writer.into_inner()
}

fn page_starts() -> Vec<usize> {
    Vec::from_iter((0..TONES.len()).filter(|&at| TONES[at..].starts_with(b"OggS")))
}

/// `shares` says how much of the average the left and the right tone make.
#[track_caller]
fn assert_has_the_tones(file: &[u8], shares: [f64; 2]) {
    let samples = read(file.to_vec()).unwrap();
    assert_eq!(samples.len(), 48_000);
    for (tick, samples) in samples.chunks(SAMPLES_PER_TICK).enumerate() {
        let squares = (tick * SAMPLES_PER_TICK..).zip(samples).map(|(at, &it)| {
            let [left, right] = tones(at as f64 / 48_000.0);
            (f64::from(it) - (left * shares[0] + right * shares[1]) * 32_768.0).powi(2)
        });
        // Being one sample late would make this over 300.
        let error = (squares.sum::<f64>() / SAMPLES_PER_TICK as f64).sqrt();
        assert!(error < 250.0, "tick {tick} is out by {error}");
    }
}

#[test]
fn it_sounds_as_it_did_before_it_was_encoded() {
    assert_has_the_tones(TONES, [0.5, 0.5]);
}

#[test]
fn so_do_two_channels_that_are_stored_apart() {
    assert_has_the_tones(include_bytes!("apart.ogg"), [0.5, 0.5]);
}

#[test]
fn so_do_six_channels() {
    assert_has_the_tones(include_bytes!("surround.ogg"), [3.0 / 6.0, 2.0 / 6.0]);
}

#[test]
fn the_order_of_asking_changes_no_sample() {
    let sound = Sound::from_bytes("tones", TONES).unwrap();
    let mut backwards = Vec::from_iter((0..48_000).rev().map(|index| sound.sample(index)));
    backwards.reverse();
    assert!(read(TONES.to_vec()) == Ok(backwards));
}

#[test]
fn a_piece_of_a_longer_recording_starts_where_its_pages_say() {
    let whole = read(TONES.to_vec()).unwrap();
    let moved_by = |frames: i64| {
        let file = rewritten(1, |index, _, heard| {
            *heard = heard.saturating_add_signed(if index < 3 { 0 } else { frames });
        });
        read(file).unwrap()
    };
    assert!(moved_by(1_000_000) == whole);
    // 147 frames make 160 samples.
    assert!(moved_by(-147)[100..] == whole[260..]);
}

#[test]
fn a_cover_picture_and_a_tag_at_the_end_are_passed_over() {
    let cover = rewritten(2, |_, packet, _| packet.data = b"\x80theora".to_vec());
    let file = [&cover, TONES, b"TAGA title"].concat();
    assert!(read(file) == read(TONES.to_vec()));
    let message = read(cover).unwrap_err();
    assert!(message.contains("is another kind of Ogg"), "{message}");
}

#[test]
fn two_files_joined_are_refused() {
    let message = read([TONES, &rewritten(2, |_, _, _| {})].concat()).unwrap_err();
    assert!(message.contains("more than one sound"), "{message}");
}

#[test]
fn a_file_that_is_cut_off_anywhere_says_so() {
    let between_pages = page_starts().into_iter().skip(1);
    for length in (4..TONES.len()).step_by(61).chain(between_pages) {
        let message = read(TONES[..length].to_vec()).unwrap_err();
        assert!(message.contains("is cut off"), "at {length}: {message}");
    }
}

#[test]
fn a_changed_byte_or_a_lost_page_is_found_at_the_start() {
    let pages = page_starts();
    let changed = (4..TONES.len()).step_by(37).chain([pages[3]]).map(|at| {
        let mut file = TONES.to_vec();
        file[at] ^= 0x10;
        file
    });
    for file in changed.chain([[&TONES[..pages[3]], &TONES[pages[4]..]].concat()]) {
        let message = read(file).unwrap_err();
        assert!(message.ends_with("copy or export it again"), "{message}");
    }
}

#[test]
fn a_packet_of_nonsense_spoils_only_its_own_moment() {
    let whole = read(TONES.to_vec()).unwrap();
    for byte in [0, 0x55, 0xff] {
        let file = rewritten(1, |index, packet, _| {
            if index == 40 {
                packet.data[1..].fill(byte);
            }
        });
        let samples = read(file).unwrap();
        assert_eq!(samples.len(), whole.len());
        let spoilt = samples.iter().zip(&whole).filter(|(a, b)| a != b).count();
        assert!((1..2400).contains(&spoilt), "{spoilt}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    for (at, byte, reason) in [(11, 9, "has 9 channels"), (14, 9, "samples a second")] {
        let file = rewritten(1, |index, packet, _| {
            if index == 0 {
                packet.data[at] = byte;
            }
        });
        let message = read(file).unwrap_err();
        assert!(message.contains(reason), "{message}");
    }
}
