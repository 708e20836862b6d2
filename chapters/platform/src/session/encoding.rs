//! Text as editors and shells save it. Windows PowerShell's `>` writes UTF-16.
//!
//! `encoding_rs` does this too, but would add seconds to a learner's first build. Left unoptimised,
//! it lends the chapters slow copies of their loops.

/// Reads UTF-8, or the UTF-16 that a byte order mark announces, and leaves the mark out.
/// Bytes of any other encoding become U+FFFD, which does no harm in a comment.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |text: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = (text.chunks(2)).map(|pair| pair.try_into().map_or(0xfffd, unit));
        String::from_utf16_lossy(&Vec::from_iter(units))
    };
    match bytes {
        [0xff, 0xfe, text @ ..] => utf16(text, u16::from_le_bytes),
        [0xfe, 0xff, text @ ..] => utf16(text, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, text @ ..] | text => String::from_utf8_lossy(text).into_owned(),
    }
}
