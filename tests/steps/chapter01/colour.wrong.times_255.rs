// Takes a byte to have 255 values.

fn rgb(red: u8, green: u8, blue: u8) -> u32 {
    (red as u32 * 255 + green as u32) * 255 + blue as u32
}
