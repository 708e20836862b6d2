// Uses chapter 02's lerp on each channel.

fn blend(under: u32, over: u32) -> u32 {
    let t = alpha(over) as f32 / 255.0;
    let channel = |colour: u32, shift: u32| ((colour >> shift) & 0xff) as f32;
    let mix = |shift| chapter02::lerp(channel(under, shift), channel(over, shift), t) as u8;
    rgb(mix(16), mix(8), mix(0))
}
