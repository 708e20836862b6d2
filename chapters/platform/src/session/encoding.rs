//! Text as editors and shells save it. Windows PowerShell's `>` writes UTF-16.

/// Reads UTF-8, or UTF-16 in either order, with or without its mark.
/// Bytes of any other encoding become U+FFFD, which does no harm in a comment.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes
        .chunks(2)
        .map(|pair| pair.try_into().map_or(0xfffd, unit));
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
}
