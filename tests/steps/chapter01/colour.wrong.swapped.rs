// Packs the bytes in the order they are written, lowest first.

// ANCHOR: mistake
fn rgb(red: u8, green: u8, blue: u8) -> u32 {
    u32::from_le_bytes([red, green, blue, 0])
}
// ANCHOR_END: mistake
