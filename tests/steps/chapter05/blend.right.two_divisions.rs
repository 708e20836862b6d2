// Rounds each of the two shares down by itself.

fn blend(under: u32, over: u32) -> u32 {
    let mut colour = 0;
    for shift in [0, 8, 16] {
        let above = ((over >> shift) & 0xff) * alpha(over) / 255;
        let below = ((under >> shift) & 0xff) * (255 - alpha(over)) / 255;
        colour |= (above + below) << shift;
    }
    colour
}
