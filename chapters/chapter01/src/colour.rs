//! A colour is one number: `0x00RRGGBB`.

// ANCHOR: palette
/// The sky, and what shows where nothing is drawn.
pub const SKY: u32 = 0x9f_d4_e8;
/// Outlines and shadows.
pub const INK: u32 = 0x2b_21_40;
/// Clouds and highlights.
pub const CREAM: u32 = 0xff_f6_e0;
/// The sun, and whatever should catch the eye.
pub const GOLD: u32 = 0xff_c9_4d;
/// The bird's back.
pub const BLUE: u32 = 0x3f_7f_d9;
/// The bird's breast.
pub const ORANGE: u32 = 0xf2_8a_3c;
// ANCHOR_END: palette

// ANCHOR: rgb
/// Packs three channels into one colour.
pub fn rgb(red: u8, green: u8, blue: u8) -> u32 {
    (u32::from(red) << 16) | (u32::from(green) << 8) | u32::from(blue)
}
// ANCHOR_END: rgb
