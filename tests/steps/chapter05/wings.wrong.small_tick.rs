// Keeps the tick in 16 bits, so the beat jumps after 18 minutes.

fn wing_frame(tick: u32) -> usize {
    [0, 1, 2, 1][(tick as u16 / TICKS_PER_FRAME as u16) as usize % 4]
}
