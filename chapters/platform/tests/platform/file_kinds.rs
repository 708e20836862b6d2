//! A file of the wrong kind is refused by saying what it is.

use fledgling_platform::*;

const WAV: &[u8] = b"RIFF\x24\0\0\0WAVEfmt ";
const OGG: &[u8] = include_bytes!("ogg_files/tones.ogg");
const PICTURES: [(&[u8], &str); 4] = [
    (b"\xff\xd8\xff\xe0\0\x10JFIF", "a JPEG"),
    (b"GIF89a\x01\0", "a GIF"),
    (b"RIFF\x24\0\0\0WEBPVP8 ", "a WebP"),
    (b"BM\x3a\0\0\0", "a BMP"),
];
const SOUNDS: [(&[u8], &str); 8] = [
    (b"ID3\x04\0\0", "an MP3"),
    (b"\xff\xfb\x90\x64", "an MP3"),
    (b"fLaC\0\0\0\x22", "a FLAC"),
    (b"OggS........................OpusHead", "an Opus"),
    (b"OggS........................\x7fFLAC", "a FLAC"),
    (b"\0\0\0\x1cftypM4A ", "an M4A or MP4"),
    (b"MThd\0\0\0\x06", "a MIDI"),
    (b"FORM\0\0\0\x2eAIFF", "an AIFF"),
];

fn as_picture(bytes: &[u8]) -> String {
    Image::from_png("a.png", bytes).unwrap_err().to_string()
}

fn as_sound(bytes: &'static [u8]) -> String {
    Sound::from_bytes("a.wav", bytes).unwrap_err().to_string()
}

#[test]
fn another_format_is_named_with_the_one_to_export() {
    let cure = "since renaming it is not enough";
    for (bytes, kind) in PICTURES {
        let wanted = "a PNG file: export it as one from a paint program";
        let message = format!("a.png is {kind} file, not {wanted}, {cure}");
        assert_eq!(as_picture(bytes), message);
    }
    for (bytes, kind) in SOUNDS {
        let wanted = "a WAV or Ogg Vorbis file: export it as one from a sound editor";
        let message = format!("a.wav is {kind} file, not {wanted}, {cure}");
        assert_eq!(as_sound(bytes), message);
    }
}

#[test]
fn a_picture_is_no_sound_and_a_sound_is_no_picture() {
    let cure = "`Image::from_png` reads pictures, and `Sound::from_bytes` reads sounds";
    let png: &[u8] = Canvas::new(1, 1).to_png().unwrap().leak();
    for (bytes, kind) in PICTURES.into_iter().chain([(png, "a PNG")]) {
        let message = format!("a.wav is {kind} file, not a sound: {cure}");
        assert_eq!(as_sound(bytes), message);
    }
    for (bytes, kind) in SOUNDS.into_iter().chain([(WAV, "a WAV"), (OGG, "an Ogg")]) {
        let message = format!("a.png is {kind} file, not a picture: {cure}");
        assert_eq!(as_picture(bytes), message);
    }
}

#[test]
fn a_file_that_is_neither_says_so() {
    let pointer: &[u8] = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    for (bytes, words) in [
        (&[][..], " is an empty file: export it again"),
        (pointer, " is a Git LFS pointer"),
        (pointer, "`git lfs pull`"),
        (b"<!DOCTYPE html>", " is not a "),
    ] {
        for message in [as_picture(bytes), as_sound(bytes)] {
            assert!(message.contains(words), "{message}");
        }
    }
}

#[test]
fn a_feature_is_named_only_while_it_is_missing() {
    for (bytes, feature, is_on) in [
        (WAV, "sound", cfg!(feature = "sound")),
        (OGG, "ogg", cfg!(feature = "ogg")),
    ] {
        let cure = format!(r#"`platform = {{ workspace = true, features = ["{feature}"] }}`"#);
        let outcome = format!("{:?}", Sound::from_bytes("a", bytes));
        assert_eq!(outcome.contains(&cure), !is_on, "{outcome}");
    }
}
