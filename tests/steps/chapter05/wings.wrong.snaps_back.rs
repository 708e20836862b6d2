// Goes 0, 1, 2, 0: the wings jump from down to up.

// ANCHOR: mistake
fn wing_frame(tick: u32) -> usize {
    (tick / TICKS_PER_FRAME % 3) as usize
}
// ANCHOR_END: mistake
