//! Short texts that change when some bytes do. They are stored, so they are FNV-1a, which stays the
//! same from one Rust release to the next.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::files::Files;

/// The fingerprint of these pieces, one after another.
pub fn of_bytes<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = FnvHasher::default();
    pieces.into_iter().for_each(|piece| hasher.write(piece));
    format!("{:016x}", hasher.finish())
}

/// The fingerprint of these files' names and bytes.
pub(crate) fn of_files(files: &Files) -> String {
    of_bytes(
        files
            .iter()
            .flat_map(|(name, bytes)| [name.as_bytes(), bytes]),
    )
}
