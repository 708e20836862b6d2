// Places the middle of the item, up or down from the middle of the gap.

fn place_in_gap(gap: Gap, size: Vec2, share: f32) -> Vec2 {
    let swing = (gap.height - size.y) / 2.0 - MARGIN;
    let middle = Vec2::new(
        WIDTH as f32 + PIPE_SIZE.x * 0.5,
        gap.top + gap.height * 0.5 + swing * (2.0 * share - 1.0),
    );
    middle - size * 0.5
}
