// Puts the item's corner in the middle of the pair.

fn place_in_gap(gap: Gap, size: Vec2, share: f32) -> Vec2 {
    let room = gap.height - 2.0 * MARGIN - size.y;
    Vec2::new(
        WIDTH as f32 + PIPE_SIZE.x / 2.0,
        gap.top + MARGIN + room * share,
    )
}
