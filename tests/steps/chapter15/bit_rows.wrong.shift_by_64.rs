// Shifts by 64 when x is the first column of a word.

pub fn bits_from(row: &[u64], x: i32) -> u64 {
    let (word, shift) = (x as usize / 64, x as usize % 64);
    let next = row.get(word + 1).copied().unwrap_or(0);
    (row[word] >> shift) | next.wrapping_shl(64 - shift as u32)
}
