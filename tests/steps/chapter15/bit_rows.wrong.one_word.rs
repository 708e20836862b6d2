// Never looks at the next word. It works for every mask up to 64 pixels wide.

// ANCHOR: mistake
pub fn bits_from(row: &[u64], x: i32) -> u64 {
    row[x as usize / 64] >> (x % 64)
}
// ANCHOR_END: mistake
