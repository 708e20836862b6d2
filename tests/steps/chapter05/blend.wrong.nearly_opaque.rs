// Takes a nearly opaque pixel for an opaque one.

fn blend(under: u32, over: u32) -> u32 {
    let alpha = if alpha(over) > 252 { 255 } else { alpha(over) };
    let mix = |shift: u32| {
        ((((over >> shift) & 0xff) * alpha + ((under >> shift) & 0xff) * (255 - alpha)) / 255) as u8
    };
    rgb(mix(16), mix(8), mix(0))
}
