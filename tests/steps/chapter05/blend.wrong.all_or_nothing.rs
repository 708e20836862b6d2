// Takes every pixel to be clear or opaque.

fn blend(under: u32, over: u32) -> u32 {
    if alpha(over) < 128 { under } else { over }
}
