// Finds the tick within the beat first.

fn wing_frame(tick: u32) -> usize {
    match tick % (4 * TICKS_PER_FRAME) {
        0..6 => 0,
        12..18 => 2,
        _ => 1,
    }
}
