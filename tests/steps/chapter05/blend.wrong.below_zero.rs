// Subtracts in u32, which panics where the image is darker than the canvas.

fn blend(under: u32, over: u32) -> u32 {
    let mix = |shift: u32| {
        let (below, above) = ((under >> shift) & 0xff, (over >> shift) & 0xff);
        (below + (above - below) * alpha(over) / 255) as u8
    };
    rgb(mix(16), mix(8), mix(0))
}
