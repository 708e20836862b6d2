// A zigzag, in fractions.

fn wing_frame(tick: u32) -> usize {
    let stage = (tick as f32 / TICKS_PER_FRAME as f32).floor() % 4.0;
    (2.0 - (stage - 2.0).abs()) as usize
}
