//! An image's pixel is `0xAARRGGBB`. Alpha says how much of it there is.

use chapter01::rgb;

// ANCHOR: alpha
/// How solid a pixel is, from 0 (clear) to 255 (opaque).
pub fn alpha(pixel: u32) -> u32 {
    pixel >> 24
}
// ANCHOR_END: alpha

// ANCHOR: blend
/// The colour that shows when the image pixel `over` lies on the canvas colour
/// `under`.
pub fn blend(under: u32, over: u32) -> u32 {
    let alpha = alpha(over);
    let mix = |shift: u32| {
        let below = (under >> shift) & 0xff;
        let above = (over >> shift) & 0xff;
        ((above * alpha + below * (255 - alpha)) / 255) as u8
    };
    match alpha {
        // Nearly every pixel of a sprite is one of these two.
        0 => under,
        255 => over,
        _ => rgb(mix(16), mix(8), mix(0)),
    }
}
// ANCHOR_END: blend
