//! What a file is, going by its first bytes, so that the wrong kind is refused by its right name.

use crate::Error;

/// A kind of file. Those that cannot be read come with the words for them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    Png,
    Wav,
    Ogg,
    Picture(&'static str),
    Sound(&'static str),
    Empty,
    LfsPointer,
    Unknown,
}

/// The bytes that a kind of file has at some offset. The first row that fits counts.
const MARKS: &[(usize, &[u8], FileKind)] = {
    use FileKind::{LfsPointer, Ogg, Picture, Png, Sound, Wav};
    &[
        (0, b"\x89PNG", Png),
        (0, b"\xff\xd8\xff", Picture("a JPEG")),
        (0, b"GIF8", Picture("a GIF")),
        (8, b"WEBP", Picture("a WebP")),
        (4, b"ftypavif", Picture("an AVIF")),
        (4, b"ftypheic", Picture("a HEIC")),
        (0, b"BM", Picture("a BMP")),
        (0, b"RIFX", Sound("a big-endian WAV")),
        (8, b"WAVE", Wav),
        (28, b"OpusHead", Sound("an Opus")),
        (28, b"\x7fFLAC", Sound("a FLAC")),
        (0, b"OggS", Ogg),
        (0, b"fLaC", Sound("a FLAC")),
        (0, b"ID3", Sound("an MP3")),
        (0, b"\xff\xfb", Sound("an MP3")),
        (0, b"\xff\xfa", Sound("an MP3")),
        (0, b"\xff\xf3", Sound("an MP3")),
        (0, b"\xff\xf2", Sound("an MP3")),
        (0, b"\xff\xe3", Sound("an MP3")),
        (0, b"\xff\xf1", Sound("an AAC")),
        (4, b"ftyp", Sound("an M4A or MP4")),
        (8, b"AIF", Sound("an AIFF")),
        (0, b"MThd", Sound("a MIDI")),
        (0, b"version https://git-lfs", LfsPointer),
    ]
};

/// What a game asked for.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    Picture,
    Sound,
}

impl FileKind {
    pub fn of(bytes: &[u8]) -> Self {
        let fits = |at: usize, mark| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
        match MARKS.iter().find(|(at, mark, _)| fits(*at, mark)) {
            Some(&(_, _, kind)) => kind,
            None if bytes.is_empty() => Self::Empty,
            None => Self::Unknown,
        }
    }

    /// Says that the file called `name` is of this kind and not the `wanted` one, and what to do.
    pub fn refusal(self, name: &str, wanted: Wanted) -> Error {
        let (noun, format, tool) = match wanted {
            Wanted::Picture => ("picture", "a PNG", "a paint program"),
            Wanted::Sound => ("sound", "a WAV or Ogg Vorbis", "a sound editor"),
        };
        Error::new(match (self, wanted) {
            (Self::Png, _) => return Self::Picture("a PNG").refusal(name, wanted),
            (Self::Wav, _) => return Self::Sound("a WAV").refusal(name, wanted),
            (Self::Ogg, _) => return Self::Sound("an Ogg").refusal(name, wanted),
            (Self::Picture(kind), Wanted::Picture) | (Self::Sound(kind), Wanted::Sound) => format!(
                "{name} is {kind} file, not {format} file: export it as one from {tool}, since \
                 renaming it is not enough"
            ),
            (Self::Picture(kind) | Self::Sound(kind), _) => format!(
                "{name} is {kind} file, not a {noun}: `Image::from_png` reads pictures, and \
                 `Sound::from_bytes` reads sounds"
            ),
            (Self::Empty, _) => format!("{name} is an empty file: export it again from {tool}"),
            (Self::LfsPointer, _) => format!(
                "{name} is a Git LFS pointer, not the {noun} itself: fetch that with `git lfs pull`"
            ),
            (Self::Unknown, _) => {
                format!("{name} is not {format} file: export it as one from {tool}")
            }
        })
    }
}
