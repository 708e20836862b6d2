// Mixes the packed colours, so each channel's fraction spills into the next.

// ANCHOR: mistake
fn blend(under: u32, over: u32) -> u32 {
    let share = f64::from(alpha(over)) / 255.0;
    let (under, over) = (f64::from(under & 0xff_ffff), f64::from(over & 0xff_ffff));
    (under + (over - under) * share) as u32
}
// ANCHOR_END: mistake
