// Forgets that the item has a height, so a low one sinks into the pipe.

// ANCHOR: mistake
fn place_in_gap(gap: Gap, size: Vec2, share: f32) -> Vec2 {
    let x = WIDTH as f32 + (PIPE_SIZE.x - size.x) / 2.0;
    let room = gap.height - 2.0 * MARGIN;
    Vec2::new(x, gap.top + MARGIN + room * share)
}
// ANCHOR_END: mistake
