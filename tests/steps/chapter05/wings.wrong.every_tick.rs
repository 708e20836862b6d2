// Changes the picture on every tick.

fn wing_frame(tick: u32) -> usize {
    [0, 1, 2, 1][tick as usize % 4]
}
