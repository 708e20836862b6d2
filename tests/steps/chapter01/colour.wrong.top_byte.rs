// Fills the top byte, as a format with alpha would.

fn rgb(red: u8, green: u8, blue: u8) -> u32 {
    u32::from_be_bytes([255, red, green, blue])
}
