// Counts the free room in whole pixels.

fn place_in_gap(gap: Gap, size: Vec2, share: f32) -> Vec2 {
    let x = WIDTH as f32 + (PIPE_SIZE.x - size.x) / 2.0;
    let room = (gap.height - 2.0 * MARGIN - size.y) as i32;
    Vec2::new(x, gap.top + MARGIN + room as f32 * share)
}
