// Mixes in fractions, and rounds to the nearest.

fn blend(under: u32, over: u32) -> u32 {
    let share = alpha(over) as f32 / 255.0;
    let (under, over) = (under.to_be_bytes(), over.to_be_bytes());
    let mix = |i: usize| (over[i] as f32 * share + under[i] as f32 * (1.0 - share)).round() as u8;
    rgb(mix(1), mix(2), mix(3))
}
