//! WAV files of every usual form, written here byte by byte, and the change of rate.

use fledgling_platform::*;
use std::f64::consts::TAU;

const PCM: u16 = 1;
const FLOAT: u16 = 3;

fn chunk(id: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let padding = &[0][..body.len() % 2];
    [id, &(body.len() as u32).to_le_bytes()[..], body, padding].concat()
}

fn riff(chunks: &[&[u8]]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

fn format(encoding: u16, channels: u16, rate: u32, bits: u16) -> Vec<u8> {
    let frame_size = channels * bits / 8;
    [
        &encoding.to_le_bytes()[..],
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame_size)).to_le_bytes(),
        &frame_size.to_le_bytes(),
        &bits.to_le_bytes(),
    ]
    .concat()
}

fn extensible(encoding: u16, channels: u16, rate: u32, bits: u16) -> Vec<u8> {
    let more = [22, 0, bits as u8, 0, 0, 0, 0, 0, encoding as u8, 0];
    let guid = b"\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71";
    [&format(0xfffe, channels, rate, bits)[..], &more, guid].concat()
}

fn wav(format: &[u8], data: &[u8]) -> Vec<u8> {
    riff(&[&chunk(b"fmt ", format), &chunk(b"data", data)])
}

/// Every sample of a file, or the error.
pub fn read(file: Vec<u8>) -> std::result::Result<Vec<i16>, String> {
    let sound = Sound::from_bytes("jump", file.leak()).map_err(|it| it.to_string())?;
    Ok(Vec::from_iter(
        (0..sound.sample_count()).map(|index| sound.sample(index)),
    ))
}

/// A quarter of a second of a pitch at half the full level. It starts and ends mid-wave.
fn tone(rate: u32, pitch: f64) -> Vec<i16> {
    let level = |frame| 0.5 * (TAU * pitch * f64::from(frame) / f64::from(rate) + 1.0).sin();
    let data = (0..rate / 4).flat_map(|frame| (level(frame) as f32).to_le_bytes());
    read(wav(&format(FLOAT, 1, rate, 32), &Vec::from_iter(data))).unwrap()
}

/// How far each sample is from that tone.
fn errors(samples: &[i16], pitch: f64) -> Vec<u16> {
    let right = |index| 16_384.0 * (TAU * pitch * f64::from(index) / 48_000.0 + 1.0).sin();
    let error = |(index, &sample)| (f64::from(sample) - right(index)).abs().round() as u16;
    (0..).zip(samples).map(error).collect()
}

#[test]
fn every_depth_gives_the_same_samples() {
    let levels = [-1.0, -0.25, 0.0, 0.5_f64];
    let whole = |size: usize| {
        let bytes = |level: f64| ((level * 2_147_483_648.0) as i32).to_le_bytes();
        levels.map(|it| bytes(it)[4 - size..].to_vec()).concat()
    };
    for (encoding, bits, data) in [
        (PCM, 8, vec![0, 96, 128, 192]),
        (PCM, 16, whole(2)),
        (PCM, 24, whole(3)),
        (PCM, 32, whole(4)),
        (
            FLOAT,
            32,
            levels.map(|it| (it as f32).to_le_bytes()).concat(),
        ),
        (FLOAT, 64, levels.map(f64::to_le_bytes).concat()),
    ] {
        for form in [format, extensible] {
            let samples = read(wav(&form(encoding, 1, 48_000, bits), &data));
            assert_eq!(samples, Ok(vec![-32_768, -8192, 0, 16_384]), "{bits} bits");
        }
    }
}

#[test]
fn a_file_in_the_platforms_own_form_is_unchanged() {
    let all = Vec::from_iter(i16::MIN..=i16::MAX);
    let data = Vec::from_iter(all.iter().flat_map(|it| it.to_le_bytes()));
    assert!(read(wav(&format(PCM, 1, 48_000, 16), &data)) == Ok(all));
}

#[test]
fn channels_are_averaged() {
    let data = [100, 300, -600, 0, 1100, 300]
        .map(i16::to_le_bytes)
        .concat();
    let with = |channels| read(wav(&extensible(PCM, channels, 48_000, 16), &data));
    assert_eq!(with(2), Ok(vec![200, -300, 700]));
    assert_eq!(with(6), Ok(vec![200]));
}

#[test]
fn a_wild_float_stops_at_the_loudest() {
    let data = [7.0, f32::NEG_INFINITY, f32::NAN].map(f32::to_le_bytes);
    let samples = read(wav(&format(FLOAT, 1, 48_000, 32), &data.concat()));
    assert_eq!(samples, Ok(vec![32_767, -32_768, 0]));
}

#[test]
fn every_rate_keeps_its_pitch_level_and_length() {
    for rate in [
        4000, 5512, 8000, 8363, 11_025, 16_000, 22_050, 32_000, 44_100, 47_999, 48_000, 88_200,
        96_000, 176_400, 192_000,
    ] {
        // Near the top of what both rates can hold, a faulty filter leaves other pitches.
        for pitch in [440.0, 0.35 * f64::from(rate.min(48_000))] {
            let samples = tone(rate, pitch);
            let length = f64::from(rate / 4) / f64::from(rate) * 48_000.0;
            assert_eq!(samples.len(), length.round() as usize, "at {rate}");
            let errors = errors(&samples, pitch);
            let worst = errors[400..errors.len() - 400].iter().max().unwrap();
            assert!(*worst <= 40, "{pitch} Hz at {rate} is out by {worst}");
        }
    }
}

#[test]
fn a_pitch_that_is_too_high_is_left_out() {
    for (rate, pitch) in [(88_200, 25_000.0), (96_000, 47_000.0), (192_000, 50_000.0)] {
        let samples = tone(rate, pitch);
        let loudest = samples[400..11_600].iter().map(|it| it.abs()).max();
        assert!(loudest <= Some(4), "{pitch} Hz at {rate}: {loudest:?}");
    }
}

#[test]
fn both_ends_are_clean_so_that_a_loop_does_not_click() {
    for rate in [32_000, 44_100, 96_000] {
        let worst = errors(&tone(rate, 440.0), 440.0).into_iter().max();
        assert!(worst <= Some(40), "at {rate}: {worst:?}");
    }
}

#[test]
fn a_sound_of_a_few_frames_keeps_its_level() {
    for (rate, frames, count) in [(8000, 1, 6), (44_100, 3, 3), (192_000, 5, 1)] {
        let samples = read(wav(&format(PCM, 1, rate, 8), &vec![192; frames]));
        assert_eq!(samples, Ok(vec![16_384; count]));
    }
}

#[test]
fn other_chunks_are_passed_over_with_or_without_padding() {
    let (format, data) = (format(PCM, 1, 48_000, 8), chunk(b"data", &[129, 130, 131]));
    let (format, odd) = (chunk(b"fmt ", &format), chunk(b"LIST", b"odd"));
    for before in [&odd[..], &odd[..odd.len() - 1], &chunk(b"fact", &[0; 8])] {
        let file = riff(&[&chunk(b"JUNK", &[0; 28]), &format, before, &data, &odd]);
        assert_eq!(read(file), Ok(vec![256, 512, 768]));
    }
}

#[test]
fn a_length_that_a_pipe_left_unknown_reaches_to_the_end() {
    for claim in [u32::MAX, 0x7fff_f000, 0x8000_0000, 0] {
        let mut file = wav(&format(PCM, 1, 48_000, 16), &[1, 0, 2, 0]);
        file[4..8].copy_from_slice(&claim.to_le_bytes());
        file[40..44].copy_from_slice(&claim.to_le_bytes());
        file.push(3); // Half a sample.
        assert_eq!(read(file), Ok(vec![1, 2]), "{claim:#x}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    let over_20_minutes = vec![0; 20 * 60 * 4000 + 1];
    for (format, data, reason) in [
        (format(2, 1, 8000, 4), &[0; 8][..], "is a compressed WAV"),
        (extensible(7, 1, 8000, 8), &[0; 8], "is a compressed WAV"),
        (format(PCM, 1, 384_000, 8), &[0; 8], "has 384000 samples a"),
        (format(PCM, 1, 0, 8), &[0; 8], "has 0 samples a second"),
        (format(PCM, 9, 8000, 8), &[0; 9], "has 9 channels"),
        (format(PCM, 0, 8000, 8), &[0; 8], "has 0 channels"),
        (format(PCM, 1, 8000, 0), &[0; 8], "is damaged"),
        (format(PCM, 1, 8000, 8), &[], "has no samples"),
        (format(PCM, 1, 4000, 8), &over_20_minutes, "lasts over 20"),
    ] {
        let message = read(wav(&format, data)).unwrap_err();
        assert!(message.starts_with(&format!("jump {reason}")), "{message}");
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_says_so() {
    let file = wav(&extensible(PCM, 2, 44_100, 16), &[7; 40]);
    for length in 12..file.len() {
        let message = read(file[..length].to_vec()).unwrap_err();
        assert!(message.contains("is cut off"), "at {length}: {message}");
    }
}

#[test]
fn a_damaged_header_gives_an_error_by_name_or_a_short_sound() {
    let file = wav(&extensible(PCM, 2, 48_000, 16), &[7; 40]);
    for at in 0..file.len() - 40 {
        for byte in [0, 1, 0x7f, 0xff] {
            let mut file = file.clone();
            file[at] = byte;
            match read(file) {
                Ok(samples) => assert!((1..=40 * 12).contains(&samples.len())),
                Err(message) => assert!(message.starts_with("jump "), "{message}"),
            }
        }
    }
}

#[test]
fn past_the_end_is_silence() {
    let file = wav(&format(PCM, 1, 48_000, 8), &[255, 255]);
    let sound = Sound::from_bytes("jump", file.leak()).unwrap();
    assert_eq!(format!("{sound:?}"), "Sound(2 samples)");
    assert_eq!(
        [1, 2, usize::MAX].map(|it| sound.sample(it)),
        [32_512, 0, 0]
    );
}
