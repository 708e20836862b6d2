//! Text as editors and shells save it. Windows PowerShell's `>` writes UTF-16.

use std::borrow::Cow;

/// Reads UTF-8, or the UTF-16 that a byte order mark announces, and leaves the mark out.
/// Bytes of any other encoding become U+FFFD, which does no harm in a comment.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A page has no files, and hands over only UTF-8. So it is spared the library's tables.
#[cfg(target_family = "wasm")]
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
